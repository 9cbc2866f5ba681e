import type { WavefrontKernel } from "../src/kernel/wavefront.js";
import type { Pool } from "./pool.js";

export function wasmWavefront(pool: Pool, wordCount: number): WavefrontKernel {
  // The block is whole cache lines, so that the layers after it stay aligned.
  const bytes = 64 * Math.ceil(wordCount / 16);
  const arena = pool.withRoom(0, bytes);
  const start = arena.allocate(bytes) / 4;
  return { words: arena.words.subarray(start, start + wordCount), spread: arena.exports.spreadWave };
}
