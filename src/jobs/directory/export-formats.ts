const FILTER_FORMATS = ["hosts", "adblock", "ut1"] as const;
export const EXPORT_FORMATS = ["csv", "jsonl", ...FILTER_FORMATS] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
