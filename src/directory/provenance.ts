/** Where a page came from. It settles what the page is kept under, and whether visitors may see it. */
export interface Provenance {
  /** Names the input of a row without an address, so that equal ids of two files are two pages. */
  origin?: string;
  /** For a fetched page, whether any step of the visit was to a private address. */
  isPrivate?: boolean;
  /** Whether its address, or the request for it, held a user name or a password. */
  hadCredentials?: boolean;
}
