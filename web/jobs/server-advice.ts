/** What only the person who starts the server can change. */
export function serverAdviceFor(code: string | undefined): string | undefined {
  return code === "private-address" ? "To fetch private addresses, start the server with --allow-private." : undefined;
}
