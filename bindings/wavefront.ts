import type { Kernels } from "../src/kernel/kernels.js";
import { MODULE_TEXT } from "./embedded/wavefront.js";
import { extraModule } from "./extra-module.js";

/** Words that are all 0, and the search of assembly/planner/wavefront.ts, which takes addresses among them. */
export interface WaveRoom {
  readonly words: Int32Array;
  spread(planes: number, free: number, vectors: number, width: number, starts: number, distances: number): number;
}

const compile = /* @__PURE__ */ extraModule(MODULE_TEXT);

/** Undefined on the reference, and on a host that cannot compile bytes. */
export function wavesOn({ reserveWords }: Kernels): ((count: number) => WaveRoom) | undefined {
  const module = reserveWords && compile();
  if (!module) return undefined;
  return (count) => {
    const { words, memory } = reserveWords(count);
    const { exports } = new WebAssembly.Instance(module, {
      env: { memory: memory as WebAssembly.Memory },
    });
    return { words, spread: exports.spreadWave as WaveRoom["spread"] };
  };
}
