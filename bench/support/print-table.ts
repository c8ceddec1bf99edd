/** Prints a Markdown table. Numbers get three decimals, or none from 100 up. */
export function printTable(
  header: readonly string[],
  rows: readonly (readonly (string | number | undefined)[])[],
): void {
  const cell = (value: string | number | undefined): string =>
    typeof value === "number" ? value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : 3) : (value ?? "");
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.map(cell).join(" | ")} |`);
  console.log();
}
