import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Batcher } from "../../src/pipeline/ordering/batcher.js";
import { mapInOrder } from "../../src/pipeline/ordering/map-in-order.js";

async function all<T>(items: AsyncIterable<T>) {
  const list: T[] = [];
  for await (const item of items) list.push(item);
  return list;
}

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

function counter(limit = Number.POSITIVE_INFINITY) {
  const state = { read: 0, closed: false };
  function* numbers() {
    try {
      while (state.read < limit) yield state.read++;
    } finally {
      state.closed = true;
    }
  }
  return { state, numbers: numbers() };
}

describe("mapInOrder", () => {
  test("keeps the order and every limit, however the work is timed", async () => {
    const item = fc.record({ lane: fc.constantFrom("a", "b", "c", undefined), turns: fc.nat(4) });
    const limit = fc.integer({ min: 1, max: 6 });
    const property = fc.asyncProperty(
      fc.array(item, { maxLength: 40 }),
      limit,
      limit,
      limit,
      async (items, concurrency, perLane, window) => {
        const running: (typeof items)[number][] = [];
        const work = async (one: (typeof items)[number]) => {
          running.push(one);
          expect(running.length).toBeLessThanOrEqual(Math.min(concurrency, window));
          if (one.lane) expect(running.filter(({ lane }) => lane === one.lane).length).toBeLessThanOrEqual(perLane);
          for (let turn = 0; turn < one.turns; turn++) await nextTurn();
          running.splice(running.indexOf(one), 1);
          return one;
        };
        const options = { concurrency, perLane, window, laneOf: (one: (typeof items)[number]) => one.lane };
        expect(await all(mapInOrder(items, work, options))).toEqual(items);
      },
    );
    await fc.assert(property);
  });

  test("a lane that hangs holds up no other, even when its items come first", async () => {
    const slow = gate();
    const items = [...Array(50).fill("slow"), ...Array(50).fill("quick")];
    let quick = 0;
    const work = async (lane: string) => {
      if (lane === "slow") await slow.opened;
      else if (++quick === 50) slow.open();
      return lane;
    };
    expect(await all(mapInOrder(items, work, { concurrency: 3, perLane: 2, laneOf: (lane) => lane }))).toEqual(items);
  });

  test("waits for an item that it is told is behind, and for no other", async () => {
    const { state, numbers } = counter(100);
    const [first, tenth] = [gate(), gate()];
    const work = (n: number) => (n === 0 ? first : n === 9 ? tenth : undefined)?.opened;
    const outputs = all(mapInOrder(numbers, work, { concurrency: 50, isBehind: (n) => n > 0 }));
    await nextTurn();
    expect(state.read).toBe(10);
    tenth.open();
    await nextTurn();
    expect(state.read).toBe(100);
    first.open();
    expect(await outputs).toHaveLength(100);
  });

  test("reads no further than the window past an item that hangs", async () => {
    const { state, numbers } = counter(1000);
    const first = gate();
    const outputs = all(
      mapInOrder(numbers, (n) => (n ? n : first.opened.then(() => n)), { concurrency: 4, window: 30 }),
    );
    await nextTurn();
    expect(state.read).toBe(30);
    first.open();
    expect(await outputs).toHaveLength(1000);
  });

  test("reads no more while unfinished items hold too many bytes", async () => {
    const { state, numbers } = counter(100);
    const work = gate();
    const outputs = all(mapInOrder(numbers, () => work.opened, { concurrency: 50, sizeOf: () => 10, heldBytes: 45 }));
    await nextTurn();
    expect(state.read).toBe(5);
    work.open();
    expect(await outputs).toHaveLength(100);
  });

  test("closes an endless input when the consumer leaves", async () => {
    const { state, numbers } = counter();
    for await (const n of mapInOrder(numbers, (n) => n, { concurrency: 4, window: 10 })) if (n === 25) break;
    expect(state.closed).toBe(true);
    expect(state.read).toBeLessThanOrEqual(36);
  });

  test("an error in the input comes after the items before it", async () => {
    function* broken() {
      yield* [1, 2];
      throw new Error("bad input");
    }
    const outputs = mapInOrder(broken(), (n) => nextTurn(n), { concurrency: 4 });
    expect([(await outputs.next()).value, (await outputs.next()).value]).toEqual([1, 2]);
    await expect(outputs.next()).rejects.toThrow("bad input");
  });

  test("an error in the work does not wait for an earlier item", async () => {
    const work = (n: number) => (n === 0 ? gate().opened : Promise.reject(new Error("bad work")));
    await expect(all(mapInOrder([0, 1], work, { concurrency: 2 }))).rejects.toThrow("bad work");
  });

  test("a signal ends a run that waits for its input", async () => {
    const controller = new AbortController();
    async function* silent() {
      yield await gate().opened;
    }
    const outputs = all(mapInOrder(silent(), (item) => item, { concurrency: 1, signal: controller.signal }));
    await nextTurn();
    controller.abort(new Error("enough"));
    await expect(outputs).rejects.toThrow("enough");
  });

  test("draining finishes what has begun and starts nothing", async () => {
    const controller = new AbortController();
    const work = gate();
    const options = { concurrency: 3, drain: controller.signal };
    const outputs = all(mapInOrder(counter().numbers, (n) => work.opened.then(() => n), options));
    await nextTurn();
    controller.abort();
    await nextTurn();
    work.open();
    expect(await outputs).toEqual([0, 1, 2]);
  });
});

describe("Batcher", () => {
  const limits = { sizeOf: (text: string) => text.length, maxItems: 3, maxBytes: 5, maxOpen: 1 };

  test("fills batches up to their limits, and gives each call its own answer", async () => {
    const batches: string[][] = [];
    const send = async (texts: string[]) => {
      batches.push(texts);
      return texts.map((text) => text.toUpperCase());
    };
    const batcher = new Batcher({ ...limits, send });
    const answers = await Promise.all(["a", "b", "c", "d", "eeeeee", "f"].map((text) => batcher.run(text)));
    expect(answers).toEqual(["A", "B", "C", "D", "EEEEEE", "F"]);
    expect(batches).toEqual([["a", "b", "c"], ["d", "eeeeee"], ["f"]]);
  });

  test("a batch that fails rejects its own calls only", async () => {
    const send = async (texts: string[]) => (texts.includes("broken") ? Promise.reject(new Error("no")) : texts);
    const batcher = new Batcher({ ...limits, send });
    const outcomes = await Promise.allSettled([batcher.run("broken"), batcher.run("a")]);
    expect(outcomes.map(({ status }) => status)).toEqual(["rejected", "fulfilled"]);
  });
});
