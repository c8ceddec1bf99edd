import { UsageError } from "../errors.js";
import { DIRECTORY_LIMITS } from "./limits.js";

export interface Paging {
  /** 20 by default. */
  limit?: number;
  offset?: number;
}

export function checkPaging({ limit = 20, offset = 0 }: Paging, maxOffset = 1e9): Required<Paging> {
  const check = (name: string, value: number, least: number, most: number): void => {
    if (Number.isInteger(value) && value >= least && value <= most) return;
    const remedy = `Give a whole number from ${least} to ${most}.`;
    throw new UsageError("invalid-option", `The option ${name} cannot be ${value}.`, { value, remedy });
  };
  check("limit", limit, 1, DIRECTORY_LIMITS.pageSize);
  check("offset", offset, 0, maxOffset);
  return { limit, offset };
}
