import { type Cell, NO_CELL } from "../core/cells.js";
import { flood, forEachAdjacent } from "./bfs.js";
import type { MoveRules } from "./move-rules.js";

/**
 * Each cell's immediate post-dominator, by the iterative algorithm of Cooper, Harvey and Kennedy. A cell's is the nearest
 * common ancestor, in the tree so far, of the cells that it can step to. NO_CELL is the root, and stands for "any goal".
 * The first cell of a group that the flood reaches leads it, and stands for it in the tree.
 */
export function findDominators(rules: MoveRules, goals: readonly Cell[], nextInGroup: Int32Array): Int32Array {
  const leaderOf = new Int32Array(rules.blocked.length).fill(NO_CELL);
  const groups: Cell[][] = [];
  for (const leader of flood(rules, goals, "backwards").order) {
    const group: Cell[] = [];
    for (let cell = leader; leaderOf[cell] === NO_CELL; cell = nextInGroup[cell]) {
      leaderOf[cell] = leader;
      group.push(cell);
    }
    if (group.length > 0) groups.push(group);
  }
  const parents = new Int32Array(rules.blocked.length).fill(NO_CELL);
  // A cell's rank is its place in the order, counting from 1, once it is in the tree. A parent's is below its child's.
  const ranks = new Int32Array(rules.blocked.length);
  const rankOf = (cell: Cell): number => (cell === NO_CELL ? 0 : ranks[cell]);
  const commonAncestor = (a: Cell, b: Cell): Cell => {
    while (a !== b) {
      if (rankOf(a) > rankOf(b)) a = parents[a];
      else b = parents[b];
    }
    return a;
  };
  const isGoal = new Set(goals);
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const [index, group] of groups.entries()) {
      const [cell] = group;
      let parent: Cell | undefined = isGoal.has(cell) ? NO_CELL : undefined;
      const meet = (target: Cell): void => {
        const next = leaderOf[target];
        // A step back into the cell's own subtree can tell nothing new.
        const isInTree = rankOf(next) > 0 && next !== cell && parents[next] !== cell;
        if (isInTree) parent = parent === undefined ? next : commonAncestor(parent, next);
      };
      for (const member of group) forEachAdjacent(rules, member, "forwards", meet);
      hasChanged ||= ranks[cell] === 0 || parents[cell] !== parent;
      parents[cell] = parent as Cell;
      ranks[cell] = index + 1;
    }
  }
  return leaderOf.map((leader) => (leader === NO_CELL ? NO_CELL : parents[leader]));
}
