import { type Cell, NO_CELL } from "../../core/cells.js";
import type { Anchor } from "./arrangement.js";
import { estimateLosses, measureLosses } from "./losses.js";
import { LaneCells } from "./scorer.js";
import type { ScoredArrangement, SearchState } from "./search-state.js";

/** About how many cells may be solved in each step of ordering a plan. Past that, a step takes a rougher way. */
const EFFORT = 2 ** 24;

/** The towers that change a maze's score, the most missed first. With areas, dropping one can leave another idle. */
function neededTowers(state: SearchState, maze: ScoredArrangement, findLosses: typeof measureLosses): Anchor[] {
  const losses = findLosses(state, maze).sort((a, b) => b.loss - a.loss || a.anchor - b.anchor);
  const anchors = losses.map(({ anchor }) => anchor);
  const isFinal = !state.scorer.hasAreas || anchors.length === maze.anchors.length;
  return isFinal ? anchors : neededTowers(state, { anchors, score: maze.score }, findLosses);
}

/**
 * The arrangement's towers, a whole wall at a time, in the order that its lanes pass the walls. A long wall buys little
 * until it is whole, and the most beside the wall before it. Each wall is found by a depth-first search.
 */
function wallByWall({ arrangement, scorer, bodySize }: SearchState, laneCells: LaneCells): Anchor[] {
  const { grid, width, height } = arrangement;
  const isSeen = new Uint8Array(grid.size);
  const order: Anchor[] = [];
  const stack: Anchor[] = [];

  /** Stacks the unseen towers within `margin` of a rect. */
  function lookAround(topLeft: Cell, columns: number, rows: number, margin: number): void {
    const { x, y } = grid.coords(topLeft);
    for (const cell of grid.rect(x - margin, y - margin, columns + 2 * margin, rows + 2 * margin)) {
      const anchor = arrangement.towerOn(cell);
      if (anchor === NO_CELL || isSeen[anchor] !== 0) continue;
      isSeen[anchor] = 1;
      stack.push(anchor);
    }
  }

  scorer.score();
  scorer.trace(laneCells);
  // The towers themselves come last, for the walls that no lane passes.
  for (const cell of [...laneCells.cells.slice(0, laneCells.length), ...arrangement.list()]) {
    lookAround(cell, 1, 1, bodySize);
    for (let anchor = stack.pop(); anchor !== undefined; anchor = stack.pop()) {
      order.push(anchor);
      lookAround(anchor, width, height, 1);
    }
  }
  return order;
}

/**
 * The towers that a maze needs, ordered greedily: next is the one that buys the most, of as many as the effort allows to
 * be compared. Once that is spent, the rest go wall by wall. Any order is legal, since a part of a maze seals nothing
 * that the whole does not.
 */
export function buildOrder(state: SearchState, maze: ScoredArrangement): Anchor[] {
  const { arrangement, scorer } = state;
  const affordableScores = EFFORT / (scorer.fieldCount * arrangement.grid.size);
  const waiting = neededTowers(state, maze, maze.anchors.length <= affordableScores ? measureLosses : estimateLosses);
  const comparedEachTurn = Math.ceil(affordableScores / waiting.length);
  const laneCells = new LaneCells(arrangement.grid.size);

  function scoreWith(anchor: Anchor): number {
    arrangement.add(anchor);
    const score = scorer.score();
    arrangement.remove(anchor);
    return score;
  }

  /** The first `count` waiting towers, with those in the way of today's lanes before the rest. */
  function likeliest(count: number): Anchor[] {
    scorer.score();
    scorer.trace(laneCells);
    const inTheWay: Anchor[] = [];
    const others: Anchor[] = [];
    for (let index = 0; index < waiting.length && inTheWay.length < count; index++) {
      (state.obstructs(waiting[index], laneCells) ? inTheWay : others).push(waiting[index]);
    }
    return inTheWay.concat(others).slice(0, count);
  }

  function bestOf(anchors: readonly Anchor[]): Anchor {
    const scores = anchors.length > 1 ? anchors.map(scoreWith) : [0];
    return anchors[scores.indexOf(Math.max(...scores))];
  }

  arrangement.load([]);
  while (waiting.length > 0 && arrangement.count < affordableScores) {
    const next = bestOf(likeliest(comparedEachTurn));
    arrangement.add(next);
    waiting.splice(waiting.indexOf(next), 1);
  }
  const order = new Set(arrangement.list());
  if (waiting.length > 0) {
    for (const anchor of waiting) arrangement.add(anchor);
    for (const anchor of wallByWall(state, laneCells)) order.add(anchor);
  }
  return [...order];
}
