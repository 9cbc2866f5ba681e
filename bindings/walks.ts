/** Reads the output of assembly/query/forest.ts: each start's cost, then each one's first node, then the nodes. */

import type { Cell } from "../src/core/cells.js";
import type { Walks } from "../src/kernel/layers.js";
import type { Arena } from "./arena.js";

export function readWalks({ words, doubles, output }: Arena, starts: readonly Cell[], length: number): Walks {
  const firstNodes = (output >> 2) + 2 * starts.length;
  const nodes = firstNodes + starts.length;
  return {
    nodes: words.slice(nodes, nodes + length),
    firstNodes: starts.map((_, index) => words[firstNodes + index]),
    costs: starts.map((_, index) => doubles[(output >> 3) + index]),
  };
}
