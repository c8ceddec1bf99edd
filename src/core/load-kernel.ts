import { messageOf, WebtaxonError } from "./errors.js";
import { KERNELS } from "./kernels.generated.js";
import { base64Bytes } from "./platform.js";

/** Node has this global, but only the DOM's types declare it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export interface KernelMemory {
  /** Replaced whenever the memory grows, which empties every view of the old one. */
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

/** An address or another constant that a kernel exports. */
export interface KernelConstant {
  readonly value: number;
}

const modules = new Map<string, object>();

export function compileWasm(base64: string): object {
  try {
    return new WebAssembly.Module(base64Bytes(base64));
  } catch (cause) {
    throw new WebtaxonError("no-webassembly", `WebAssembly with SIMD cannot be compiled here: ${messageOf(cause)}`, {
      remedy: "Under a Content Security Policy, add 'wasm-unsafe-eval' to script-src.",
      cause,
    });
  }
}

/** A new instance, with memory of its own, of one of the WebAssembly modules built from `kernels/`. */
export function loadKernel<Exports>(
  name: keyof typeof KERNELS,
  imports: object = {},
): Exports & { memory: KernelMemory } {
  if (!modules.has(name)) modules.set(name, compileWasm(KERNELS[name]));
  return new WebAssembly.Instance(modules.get(name)!, imports).exports as Exports & { memory: KernelMemory };
}

type ArrayType = { new (buffer: ArrayBuffer, at: number, length: number): unknown; BYTES_PER_ELEMENT: number };
type ArrayPlan = Record<string, readonly [type: ArrayType, length: number]>;
type ArraysOf<Plan extends ArrayPlan> = {
  [Name in keyof Plan]: Plan[Name][0] extends { prototype: infer Array } ? Array : never;
};

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

/** Lays out arrays of zeros in a new kernel's memory. An array's `byteOffset` is its address there. */
export function allocate<Plan extends ArrayPlan>(
  { memory, FREE_MEMORY }: { memory: KernelMemory; FREE_MEMORY: KernelConstant },
  plan: Plan,
): ArraysOf<Plan> {
  let end = FREE_MEMORY.value;
  const placed = Object.entries(plan).map(([name, [type, length]]) => {
    const at = Math.ceil(end / CACHE_LINE) * CACHE_LINE;
    end = at + length * type.BYTES_PER_ELEMENT;
    return { name, type, at, length };
  });
  memory.grow(Math.max(0, Math.ceil((end - memory.buffer.byteLength) / PAGE_BYTES)));
  const arrays = placed.map(({ name, type, at, length }) => [name, new type(memory.buffer, at, length)]);
  return Object.fromEntries(arrays);
}
