/** A stream's first values, and the whole stream again. An error among the first is thrown where it stood. */
export async function sampleOf<Value>(
  values: Iterable<Value> | AsyncIterable<Value>,
  isEnough: (latest: Value, count: number) => boolean,
): Promise<{ sample: Value[]; all: AsyncIterable<Value> }> {
  const iterator = Symbol.asyncIterator in values ? values[Symbol.asyncIterator]() : values[Symbol.iterator]();
  const sample: Value[] = [];
  let thrown: { error: unknown } | undefined;
  try {
    for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
      if (isEnough(next.value, sample.push(next.value))) break;
    }
  } catch (error) {
    thrown = { error };
  }

  async function* all(): AsyncGenerator<Value> {
    yield* sample;
    if (thrown) throw thrown.error;
    yield* { [Symbol.asyncIterator]: () => iterator as AsyncIterator<Value> };
  }
  return { sample, all: all() };
}
