import { z } from "zod";

export const ServerInfo = z.object({
  public: z.boolean().describe("Whether anyone may read the directory and submit a site."),
  tokenRequired: z.boolean(),
  authorized: z.boolean().describe("Whether this request may use every route."),
  nameLanguages: z.array(z.string()).describe("The languages in which topics have names."),
  details: z
    .object({
      version: z.string(),
      allowPrivate: z.boolean(),
      limits: z.object({
        pageBodyBytes: z.number(),
        uploadBytes: z.number(),
        batchRows: z.number(),
        jobRows: z.number(),
      }),
    })
    .optional()
    .describe("Only where `authorized`."),
});
export type ServerInfo = z.infer<typeof ServerInfo>;

export const ModelInfo = z.object({
  name: z.string(),
  id: z.string(),
  isAdapted: z.boolean().describe("Whether it has learned corrections."),
  canRollBack: z.boolean(),
  corrections: z.number().describe("Corrections in force in the directory."),
});
export type ModelInfo = z.infer<typeof ModelInfo>;

export const Health = z.object({ status: z.literal("ok") });
