import { z } from "zod";
import { SERVER_LIMITS } from "../limits.js";

/** `?explain`, `?explain=1` and `?explain=true` are alike. */
export const Flag = z.stringbool({ truthy: ["", "1", "true"], falsy: ["0", "false"] }).meta({ type: "boolean" });

export const Address = z.string().trim().min(1).max(16_384);
export const TopicName = z.string().trim().min(1).max(255).describe("A topic's id or name, in any letter case.");
export const Time = z.number().describe("Milliseconds since 1970.");

export const NamesQuery = z.strictObject({
  names: z.string().max(35).optional().describe("The language of topics' names, one of the server's `nameLanguages`."),
});

export const PagingQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(SERVER_LIMITS.pageSize).default(20),
  offset: z.coerce.number().int().min(0).max(1e9).default(0),
});

export const IdParams = z.object({ id: z.coerce.number().int().min(1) });

export function listingOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ total: z.ZodNumber; items: z.ZodArray<Item> }> {
  return z.object({ total: z.number(), items: z.array(item) });
}

export const NoContent = z.null().describe("Done.");
