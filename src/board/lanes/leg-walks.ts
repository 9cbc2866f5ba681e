import { cellSetOf } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import type { FieldKernel, Trial } from "../../kernel/layers.js";
import type { Leg } from "../../routes/solved-route.js";
import { Forest } from "./forest.js";

/** One walk along one leg. With no way out, its cost is Infinity and it has no node. */
export interface Stretch {
  readonly cost: number;
  readonly forest: Forest;
  readonly node: number;
}

function walk(field: FieldKernel, starts: readonly Cell[], trial: Trial | undefined): Stretch[] {
  const { nodes, firstNodes, costs } = field.walks(starts, trial);
  const forest = new Forest(nodes);
  return starts.map((_, index) => ({ cost: costs[index], forest, node: firstNodes[index] }));
}

/** A copy of `all`, in which those at `places` are `replacements`. */
export function replaced<T>(all: readonly T[], places: readonly number[], replacements: readonly T[]): T[] {
  const copy = [...all];
  for (const [index, place] of places.entries()) copy[place] = replacements[index];
  return copy;
}

export function placesWhere<T>(items: readonly T[], applies: (item: T) => unknown): number[] {
  return [...items.keys()].filter((place) => applies(items[place]));
}

/** The stretch from each of `starts`. On a "when-sealed" route, each chooses its field where it starts. */
export function walkLeg({ field, whenSealed }: Leg, starts: readonly Cell[], trial?: Trial): Stretch[] {
  const stretches = walk(field, starts, trial);
  const sealed = whenSealed ? placesWhere(stretches, ({ cost }) => cost === Infinity) : [];
  if (!whenSealed || sealed.length === 0) return stretches;
  const sealedStarts = sealed.map((place) => starts[place]);
  return replaced(stretches, sealed, walk(whenSealed, sealedStarts, trial));
}

/** The stretches from all of a leg's own starts, as they are now. */
export class LegWalks {
  readonly stretches: readonly Stretch[];
  readonly #forests: readonly Forest[];

  constructor(leg: Leg) {
    this.stretches = walkLeg(leg, leg.starts);
    this.#forests = [...new Set(this.stretches.map(({ forest }) => forest))];
  }

  forEachCell(visit: (cell: Cell) => void): void {
    for (const forest of this.#forests) forest.forEachCell(visit);
  }

  /** The places of the stretches that are on any of `cells`, which ascend. With none, it looks at no stretch. */
  crossing(cells: readonly Cell[]): number[] {
    const touched = this.#forests.filter((forest) => forest.touches(cells));
    if (touched.length === 0) return [];
    if (this.stretches.length === 1) return [0];
    const leads = new Map(touched.map((forest) => [forest, forest.nodesLeadingTo(cellSetOf(cells))]));
    return placesWhere(this.stretches, ({ forest, node }) => leads.get(forest)?.[node]);
  }
}
