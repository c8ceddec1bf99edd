/** Of an even count, the higher of the middle two, so that the figure is one that was measured. */
export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1]!;
}
