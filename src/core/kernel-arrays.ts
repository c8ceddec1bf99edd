import { type KernelConstant, type KernelMemory, type KernelName, loadKernel } from "./load-kernel.js";
import type { NumberArray } from "./typed-arrays.js";

type ArrayType = { new (buffer: ArrayBuffer, at: number, length: number): unknown; BYTES_PER_ELEMENT: number };
/** Each array is so many zeros of a type, or a copy of the given numbers. */
export type Planned<Name extends string> = Record<Name, readonly [type: ArrayType, length: number] | NumberArray>;
type ArrayPlan = Planned<string>;
type ArraysOf<Plan extends ArrayPlan> = {
  [Name in keyof Plan]: Plan[Name] extends readonly [{ prototype: infer Array }, number] ? Array : Plan[Name];
};

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

/** Lays out arrays in a new kernel's memory. An array's `byteOffset` is its address there. */
export function allocate<Plan extends ArrayPlan>(
  { memory, FREE_MEMORY }: { memory: KernelMemory; FREE_MEMORY: KernelConstant },
  plan: Plan,
): ArraysOf<Plan> {
  return createArrays(memory, layOut(plan, FREE_MEMORY.value)) as ArraysOf<Plan>;
}

/**
 * A new instance of a kernel that declares its arrays and has no memory but theirs. It is given the functions and numbers
 * of `host`, each array by its name, and the array's length as `nameLength`. `Arrays` are those that the caller reads.
 */
export function openKernel<Exports, Arrays>(
  name: KernelName,
  host: object,
  plan: ArrayPlan,
): Exports & { readonly arrays: Arrays } {
  const placed = layOut(plan, CACHE_LINE);
  const given: Record<string, unknown> = { ...host };
  for (const { name, at, length } of placed) Object.assign(given, { [name]: at, [`${name}Length`]: length });
  // Each file of a kernel imports under its own name.
  const exports = loadKernel<Exports>(name, new Proxy({}, { get: () => given }));
  return { ...exports, arrays: createArrays(exports.memory, placed) as Arrays };
}

/** What `kernels/shared/tally.ts` needs for so many keys. */
export function tallyArrays(count: number): Planned<"tallySlots" | "distinctKeys" | "totals" | "places"> {
  return {
    tallySlots: [Int32Array, 8 * count],
    distinctKeys: [Int32Array, count],
    totals: [Float32Array, count],
    places: [Int32Array, count],
  };
}

/** What `kernels/shared/ordered-set.ts` needs for the numbers below a limit. */
export function memberArrays(limit: number): Planned<"memberBits" | "usedCells"> {
  const cells = Math.ceil(limit / 64);
  return { memberBits: [BigUint64Array, cells], usedCells: [Int32Array, cells] };
}

interface PlacedArray {
  readonly name: string;
  readonly type: ArrayType;
  readonly length: number;
  readonly content: NumberArray | undefined;
  readonly at: number;
  readonly end: number;
}

/** A kernel reads several numbers at once, so a cache line of zeros follows each array. */
function layOut(plan: ArrayPlan, start: number): PlacedArray[] {
  let end = start;
  return Object.entries(plan).map(([name, wanted]) => {
    const content = ArrayBuffer.isView(wanted) ? (wanted as NumberArray) : undefined;
    const [type, length] = content
      ? [content.constructor as ArrayType, content.length]
      : (wanted as [ArrayType, number]);
    const at = Math.ceil(end / CACHE_LINE) * CACHE_LINE;
    end = at + length * type.BYTES_PER_ELEMENT + CACHE_LINE;
    return { name, type, length, content, at, end };
  });
}

function createArrays(memory: KernelMemory, placed: readonly PlacedArray[]): Record<string, NumberArray> {
  memory.grow(Math.max(0, Math.ceil((placed.at(-1)!.end - memory.buffer.byteLength) / PAGE_BYTES)));
  const arrays = placed.map(({ name, type, length, content, at }) => {
    const array = new type(memory.buffer, at, length) as NumberArray;
    if (content) array.set(content);
    return [name, array];
  });
  return Object.fromEntries(arrays);
}
