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

export type KernelName = keyof typeof KERNELS;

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
export function loadKernel<Exports>(name: KernelName, imports: object = {}): Exports & { memory: KernelMemory } {
  if (!modules.has(name)) modules.set(name, compileWasm(KERNELS[name]));
  return new WebAssembly.Instance(modules.get(name)!, imports).exports as Exports & { memory: KernelMemory };
}
