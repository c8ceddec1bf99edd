import { readFileSync } from "node:fs";
import { packageFile } from "./package-file.js";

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

/** A new instance, with memory of its own, of one of the WebAssembly modules built from `kernels/`. */
export function loadKernel<Exports>(name: string, imports: object = {}): Exports & { memory: KernelMemory } {
  if (!modules.has(name)) modules.set(name, new WebAssembly.Module(readFileSync(packageFile(`dist/${name}.wasm`))));
  return new WebAssembly.Instance(modules.get(name)!, imports).exports as Exports & { memory: KernelMemory };
}
