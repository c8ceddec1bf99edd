import { api } from "../api/api.js";
import { directoryApi } from "../api/directory-api.js";
import type { Coverage, PageDetail } from "../api/types.js";

/** A stored page, with the corrections that can be made from it. */
export interface DeskPage extends PageDetail {
  address: string;
  choices: Coverage[];
}

export async function loadDeskPage(id: number, signal: AbortSignal): Promise<DeskPage> {
  const page = await directoryApi.page(id, signal);
  const address = page.storedAs ?? page.result.url ?? "";
  return { ...page, address, choices: await api.coverage(address, signal) };
}
