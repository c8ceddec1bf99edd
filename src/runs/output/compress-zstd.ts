import { compress, init } from "@bokuweb/zstd-wasm";

await init();

/** One Zstandard frame, at the level that the `zstd` command uses. Node 20 has no encoder of its own. */
export function zstd(bytes: Uint8Array): Uint8Array {
  return compress(bytes, 3);
}
