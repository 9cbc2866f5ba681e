import type { Kernels } from "../src/kernel.js";
import { MODULE_TEXT } from "./embedded/wavefront.js";
import { unpack } from "./unpack.js";

/** Words that are all 0, and the search of assembly/wavefront.ts, which takes addresses among them. */
export interface WaveRoom {
  readonly words: Int32Array;
  spread(planes: number, free: number, vectors: number, width: number, starts: number, distances: number): number;
}

let module: WebAssembly.Module | undefined;

/**
 * The planner's kernel is a module of its own, so that games without a planner do not carry it. Undefined on the
 * reference, and on a host that cannot compile bytes.
 */
export function wavesOn({ reserveWords }: Kernels): ((count: number) => WaveRoom) | undefined {
  if (!reserveWords) return undefined;
  try {
    module ??= new WebAssembly.Module(unpack(MODULE_TEXT));
  } catch {
    return undefined;
  }
  return (count) => {
    const { words, memory } = reserveWords(count);
    const { exports } = new WebAssembly.Instance(module as WebAssembly.Module, {
      env: { memory: memory as WebAssembly.Memory },
    });
    return { words, spread: exports.spreadWave as WaveRoom["spread"] };
  };
}
