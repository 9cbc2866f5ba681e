/** Reads the output of assembly/query/forest.ts: each start's cost, then each one's first node, then the nodes. */

import type { Cell } from "../src/core/cells.js";
import type { Walks } from "../src/kernel/layers.js";
import type { Arena } from "./arena.js";

/** Short copies are cut from a shared block, since allocating a buffer takes longer than finding a short walk. */
const BLOCK_LENGTH = 2048;
let block: Int32Array | undefined;
let used = 0;

function copyOf(words: Int32Array, first: number, length: number): Int32Array {
  if (length > BLOCK_LENGTH / 8) return words.slice(first, first + length);
  if (!block || used + length > BLOCK_LENGTH) [block, used] = [new Int32Array(BLOCK_LENGTH), 0];
  for (let index = 0; index < length; index++) block[used + index] = words[first + index];
  used += length;
  return block.subarray(used - length, used);
}

export function readWalks({ words, doubles, output }: Arena, starts: readonly Cell[], length: number): Walks {
  const firstNodes = (output >> 2) + 2 * starts.length;
  const nodes = firstNodes + starts.length;
  return {
    nodes: copyOf(words, nodes, length),
    firstNodes: starts.map((_, index) => words[firstNodes + index]),
    costs: starts.map((_, index) => doubles[(output >> 3) + index]),
  };
}
