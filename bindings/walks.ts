/** Reads the output of assembly/query/forest.ts: each start's cost, then each one's first node, then the nodes. */

import type { Walks } from "../src/kernel/layers.js";
import type { Arena } from "./arena.js";

/** Short copies are cut from a shared block, since allocating a buffer takes longer than finding a short walk. */
const BLOCK_LENGTH = 2048;
let block: ArrayBuffer | undefined;
let used = 0;

function copyOf(words: Int32Array, first: number, length: number): Int32Array {
  if (length > BLOCK_LENGTH / 8) return words.slice(first, first + length);
  if (!block || used + length > BLOCK_LENGTH) [block, used] = [new ArrayBuffer(4 * BLOCK_LENGTH), 0];
  const copy = new Int32Array(block, 4 * used, length);
  for (let index = 0; index < length; index++) copy[index] = words[first + index];
  used += length;
  return copy;
}

export function readWalks({ words, doubles, output }: Arena, startCount: number, length: number): Walks {
  const firstNodesAt = (output >> 2) + 2 * startCount;
  const firstNodes = new Array<number>(startCount);
  const costs = new Array<number>(startCount);
  for (let index = 0; index < startCount; index++) {
    firstNodes[index] = words[firstNodesAt + index];
    costs[index] = doubles[(output >> 3) + index];
  }
  return { nodes: copyOf(words, firstNodesAt + startCount, length), firstNodes, costs };
}
