/** What it costs to finish at each exit, and from that, at each goal. */

import { MAX_EXIT_COST } from "../constants/encodings.js";
import { badNumber, isList, wrongType } from "../core/arguments.js";
import { type Cell, inGivenOrder, readCells } from "../core/cells.js";
import { roundCost } from "../core/exact-costs.js";
import { areaOf, bodiesOver, forEachRun, type Runs } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";
import type { Destination } from "../layers/goals.js";
import { leastCosts } from "../layers/least-costs.js";

/** A field's exits, checked, each once and in the order of first mention. */
export type CostedExits = Pick<Destination, "exits" | "exitCosts">;

function readExitCosts(exitCosts: unknown, count: number): Float64Array | undefined {
  if (!isList(exitCosts)) throw wrongType("exitCosts", "a list with one number for each exit", exitCosts);
  if (exitCosts.length !== count) {
    throw new RangeError(`exitCosts must have one number for each of the ${count} exits; got ${exitCosts.length}`);
  }
  const costs = new Float64Array(count);
  let areAllZero = true;
  for (let index = 0; index < count; index++) {
    const cost = exitCosts[index];
    if (typeof cost !== "number" || !(Math.abs(cost) <= MAX_EXIT_COST)) {
      throw badNumber(`exitCosts[${index}]`, `a number from ${-MAX_EXIT_COST} to ${MAX_EXIT_COST}`, cost);
    }
    costs[index] = roundCost(cost);
    areAllZero &&= costs[index] === 0;
  }
  return areAllZero ? undefined : costs;
}

export function readCostedExits(exits: unknown, exitCosts: unknown, size: number): CostedExits {
  const listed = readCells("exits", exits, size);
  const costs = exitCosts === undefined ? undefined : readExitCosts(exitCosts, listed.length);
  const distinct = inGivenOrder(listed, size);
  if (!costs || distinct.length === listed.length) return { exits: distinct, exitCosts: costs };
  const least = new Map<Cell, number>();
  for (const [index, exit] of listed.entries()) least.set(exit, Math.min(least.get(exit) ?? Infinity, costs[index]));
  return { exits: distinct, exitCosts: Float64Array.from(least.values()) };
}

/** A goal's own cost is the least of those of the exits within its reach, whatever lies between. */
export class GoalCostFinder {
  readonly #grid: Grid;
  readonly #bodySize: number;
  readonly #reach: number;
  #shape: Runs | undefined;
  /**
   * Each goal's least cost, by cell. It is kept between calls, so that moving a few exits on a large grid allocates
   * little.
   */
  #least: Float64Array | undefined;

  constructor(grid: Grid, bodySize: number, reach: number) {
    this.#grid = grid;
    this.#bodySize = bodySize;
    this.#reach = reach;
  }

  /** The cost of each of the `goals` that these exits have, or undefined if all are 0. */
  costsOf(goals: readonly Cell[], { exits, exitCosts: costs }: CostedExits): Float64Array | undefined {
    if (costs === undefined || goals === exits) return costs;
    this.#shape ??= bodiesOver(this.#grid, this.#bodySize, this.#reach);
    // Sorting the exits pays only for a large shape.
    if (areaOf(this.#shape) > 256) return leastCosts(this.#grid, exits, costs, this.#shape).goalCosts;
    const least = (this.#least ??= new Float64Array(this.#grid.size));
    for (const goal of goals) least[goal] = Infinity;
    forEachRun(this.#grid, exits, this.#shape, (index, first, count, stride) => {
      const cost = costs[index];
      for (let cell = first, left = count; left > 0; cell += stride, left--) if (cost < least[cell]) least[cell] = cost;
    });
    return new Float64Array(goals).map((goal) => least[goal]);
  }
}
