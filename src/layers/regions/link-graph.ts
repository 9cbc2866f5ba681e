/** The graph whose nodes are components, by label, and whose edges are the portals and one-way steps between them. */

export type Edge = readonly [from: number, to: number];

function targetsByNode(edges: readonly Edge[]): Map<number, number[]> {
  const targets = new Map<number, number[]>();
  for (const [from, to] of edges) {
    if (from !== to && !targets.get(from)?.push(to)) targets.set(from, [to]);
  }
  return targets;
}

/** The nodes that can be reached from `start` and are not yet `seen`, each after all that a depth-first search found from it. */
function postorder(targets: Map<number, number[]>, start: number, seen: Set<number>): number[] {
  const order: number[] = [];
  const stack: { node: number; next: number }[] = [];
  const enter = (node: number): void => {
    if (!seen.has(node)) stack.push({ node, next: 0 });
    seen.add(node);
  };
  enter(start);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const target = targets.get(top.node)?.[top.next++];
    if (target !== undefined) enter(target);
    else {
      order.push(top.node);
      stack.pop();
    }
  }
  return order;
}

export class LinkGraph {
  /** For each node that has an edge, the one that stands for its strongly connected component. */
  readonly #leaders = new Map<number, number>();
  /** The edges between leaders, which form no cycle. */
  readonly #targets: Map<number, number[]>;

  /** Finds the strongly connected components by Kosaraju's algorithm. */
  constructor(edges: readonly Edge[]) {
    const targets = targetsByNode(edges);
    const sources = targetsByNode(edges.map(([from, to]) => [to, from]));
    const seen = new Set<number>();
    const finished = [...targets.keys()].flatMap((node) => postorder(targets, node, seen));
    seen.clear();
    for (const leader of finished.reverse()) {
      for (const node of postorder(sources, leader, seen)) this.#leaders.set(node, leader);
    }
    this.#targets = targetsByNode(edges.map(([from, to]) => [this.leaderOf(from), this.leaderOf(to)]));
  }

  /** Two nodes have the same leader if each can be reached from the other. */
  leaderOf(node: number): number {
    return this.#leaders.get(node) ?? node;
  }

  hasWay(from: number, to: number): boolean {
    const start = this.leaderOf(from);
    const end = this.leaderOf(to);
    return start === end || (this.#targets.has(start) && postorder(this.#targets, start, new Set()).includes(end));
  }
}
