import { cellSetOf } from "../../core/cell-set.js";
import type { Cell } from "../../core/cells.js";
import type { FieldKernel, TrialTower } from "../../kernel/layers.js";
import type { Leg } from "../../routes/solved-route.js";
import { WalkForest } from "./forest.js";

/** One walk along one leg. With no way out, its cost is Infinity and it has no node. */
export interface LegWalk {
  readonly cost: number;
  readonly forest: WalkForest;
  readonly node: number;
}

function walkField(field: FieldKernel, starts: readonly Cell[], trial: TrialTower | undefined): LegWalk[] {
  const { nodes, firstNodes, costs } = field.walks(starts, trial);
  const forest = new WalkForest(nodes);
  return starts.map((_, index) => ({ cost: costs[index], forest, node: firstNodes[index] }));
}

/** A copy of `all`, in which the items at `indexes` are `replacements`. */
export function replaced<T>(all: readonly T[], indexes: readonly number[], replacements: readonly T[]): T[] {
  const copy = [...all];
  for (const [which, index] of indexes.entries()) copy[index] = replacements[which];
  return copy;
}

export function indexesWhere<T>(items: readonly T[], applies: (item: T) => unknown): number[] {
  return [...items.keys()].filter((index) => applies(items[index]));
}

/** The walk from each of `starts`. On a "when-sealed" route, each chooses its field where it starts. */
export function walkLeg({ field, whenSealed }: Leg, starts: readonly Cell[], trial?: TrialTower): LegWalk[] {
  const walks = walkField(field, starts, trial);
  const sealed = whenSealed ? indexesWhere(walks, ({ cost }) => cost === Infinity) : [];
  if (!whenSealed || sealed.length === 0) return walks;
  const sealedStarts = sealed.map((index) => starts[index]);
  return replaced(walks, sealed, walkField(whenSealed, sealedStarts, trial));
}

/** The walks from all of a leg's own starts, as they are now. */
export class LegWalks {
  readonly all: readonly LegWalk[];
  readonly #forests: readonly WalkForest[];

  constructor(leg: Leg) {
    this.all = walkLeg(leg, leg.starts);
    this.#forests = [...new Set(this.all.map(({ forest }) => forest))];
  }

  forEachCell(visit: (cell: Cell) => void): void {
    for (const forest of this.#forests) forest.forEachCell(visit);
  }

  /** The indexes of the walks that are on any of `cells`, which ascend. With none, it looks at no walk. */
  crossing(cells: readonly Cell[]): number[] {
    const touched = this.#forests.filter((forest) => forest.touches(cells));
    if (touched.length === 0) return [];
    if (this.all.length === 1) return [0];
    const leads = new Map(touched.map((forest) => [forest, forest.nodesLeadingTo(cellSetOf(cells))]));
    return indexesWhere(this.all, ({ forest, node }) => leads.get(forest)?.[node]);
  }
}
