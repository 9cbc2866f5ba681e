import { cellSetOf } from "../../core/cell-set.js";
import { ascending, type Cell, indexIn, sameCells } from "../../core/cells.js";
import type { FieldKernel, TrialTower } from "../../kernel/layers.js";
import type { Leg } from "../../routes/solved-route.js";
import { WalkForest } from "./forest.js";

/** One walk along one leg. With no way out, its cost is Infinity and it has no node. */
export interface LegWalk {
  readonly cost: number;
  readonly forest: WalkForest;
  readonly node: number;
}

/** The walk from each of some starts of one leg. On any leg but the first, the starts ascend. */
export interface WalksFromStarts {
  readonly starts: readonly Cell[];
  readonly all: readonly LegWalk[];
}

export function endOf({ forest, node }: LegWalk): Cell {
  return forest.endOf(node);
}

/** The cells on which a leg's lanes start, given the walks of the leg before, if there is one. */
export function startsAfter({ starts }: Leg, before: WalksFromStarts | undefined): readonly Cell[] {
  return before && starts.length > 1 ? ascending(before.all.map(endOf)) : starts;
}

/** The walk that goes on from where one of the leg before ends. The leg's starts must be those of `startsAfter`. */
export function walkAfter({ starts, all }: WalksFromStarts, before: LegWalk): LegWalk {
  return all[all.length === 1 ? 0 : indexIn(starts, endOf(before))];
}

function walkField(field: FieldKernel, starts: readonly Cell[], trial: TrialTower | undefined): LegWalk[] {
  const { nodes, firstNodes, costs } = field.walks(starts, trial);
  const forest = new WalkForest(nodes);
  const walks = new Array<LegWalk>(costs.length);
  for (let index = 0; index < walks.length; index++)
    walks[index] = { cost: costs[index], forest, node: firstNodes[index] };
  return walks;
}

/** A copy of `walks` in which each that `isStale` has been walked again, from its own one of `starts`. */
function walkedAgain(
  walks: readonly LegWalk[],
  starts: readonly Cell[],
  isStale: (walk: LegWalk) => boolean,
  walkFrom: (starts: readonly Cell[]) => readonly LegWalk[],
): readonly LegWalk[] {
  const stale = starts.filter((_, index) => isStale(walks[index]));
  if (stale.length === 0) return walks;
  const fresh = walkFrom(stale);
  let used = 0;
  return walks.map((walk) => (isStale(walk) ? fresh[used++] : walk));
}

/** The walk from each of `starts`. On a "when-sealed" route, each chooses its field where it starts. */
export function walkLeg({ field, whenSealed }: Leg, starts: readonly Cell[], trial?: TrialTower): readonly LegWalk[] {
  const walks = walkField(field, starts, trial);
  if (!whenSealed) return walks;
  return walkedAgain(
    walks,
    starts,
    ({ cost }) => cost === Infinity,
    (sealed) => walkField(whenSealed, sealed, trial),
  );
}

/** The walks of all of a route's legs, each from where those of the leg before end. */
export function walkLegs<Walks extends WalksFromStarts>(
  legs: readonly Leg[],
  walk: (leg: Leg, starts: readonly Cell[]) => Walks,
): Walks[] {
  const byLeg: Walks[] = [];
  for (const leg of legs) byLeg.push(walk(leg, startsAfter(leg, byLeg.at(-1))));
  return byLeg;
}

/** The walks of a leg's lanes, as they are now. */
export class LegWalks implements WalksFromStarts {
  readonly all: readonly LegWalk[];
  readonly #leg: Leg;
  readonly #forests: readonly WalkForest[];

  constructor(
    leg: Leg,
    readonly starts: readonly Cell[],
  ) {
    this.all = walkLeg(leg, starts);
    this.#leg = leg;
    this.#forests = [...new Set(this.all.map(({ forest }) => forest))];
  }

  forEachCell(visit: (cell: Cell) => void): void {
    for (const forest of this.#forests) forest.forEachCell(visit);
  }

  passes(cell: Cell): boolean {
    return this.#forests.some((forest) => forest.touches([cell]));
  }

  /** The walks from `starts` with a tower, which changes only those that are on a cell `near` it. If none differs, it gives itself. */
  around(trial: TrialTower, near: readonly Cell[], starts: readonly Cell[]): WalksFromStarts {
    const keepsStarts = starts === this.starts || sameCells(starts, this.starts);
    const all = keepsStarts ? this.#ownWalksAround(trial, near) : walkLeg(this.#leg, starts, trial);
    return all === this.all ? this : { starts, all };
  }

  #ownWalksAround(trial: TrialTower, near: readonly Cell[]): readonly LegWalk[] {
    const { all, starts } = this;
    const leg = this.#leg;
    if (all.length === 1) return all[0].forest.touches(near) ? walkLeg(leg, starts, trial) : all;
    const touched = this.#forests.filter((forest) => forest.touches(near));
    if (touched.length === 0) return all;
    const leads = new Map(touched.map((forest) => [forest, forest.nodesLeadingTo(cellSetOf(near))]));
    const passesNear = ({ forest, node }: LegWalk): boolean => leads.get(forest)?.[node] === 1;
    return walkedAgain(all, starts, passesNear, (stale) => walkLeg(leg, stale, trial));
  }
}
