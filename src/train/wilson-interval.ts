/** The normal quantile that leaves 2.5% on each side. */
export const Z = 1.959963984540054;

/** Wilson's 95% interval for a share of so many independent trials. */
export function wilsonInterval(share: number, size: number): { low: number; high: number } {
  const centre = share + Z ** 2 / (2 * size);
  const reach = Z * Math.sqrt((share * (1 - share)) / size + Z ** 2 / (4 * size ** 2));
  const scale = 1 + Z ** 2 / size;
  return { low: share === 0 ? 0 : (centre - reach) / scale, high: share === 1 ? 1 : (centre + reach) / scale };
}
