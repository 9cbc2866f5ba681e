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

/** The walks from all of a leg's own starts, as they are now. */
export class LegWalks {
  readonly all: readonly LegWalk[];
  readonly #leg: Leg;
  readonly #forests: readonly WalkForest[];

  constructor(leg: Leg) {
    this.all = walkLeg(leg, leg.starts);
    this.#leg = leg;
    this.#forests = [...new Set(this.all.map(({ forest }) => forest))];
  }

  forEachCell(visit: (cell: Cell) => void): void {
    for (const forest of this.#forests) forest.forEachCell(visit);
  }

  /** The walks with a tower, which changes only those that are on a cell `near` it. If there are none, it gives `all`. */
  around(trial: TrialTower, near: readonly Cell[]): readonly LegWalk[] {
    const { all } = this;
    const leg = this.#leg;
    if (all.length === 1) return all[0].forest.touches(near) ? walkLeg(leg, leg.starts, trial) : all;
    const touched = this.#forests.filter((forest) => forest.touches(near));
    if (touched.length === 0) return all;
    const leads = new Map(touched.map((forest) => [forest, forest.nodesLeadingTo(cellSetOf(near))]));
    const passesNear = ({ forest, node }: LegWalk): boolean => leads.get(forest)?.[node] === 1;
    return walkedAgain(all, leg.starts, passesNear, (starts) => walkLeg(leg, starts, trial));
  }
}
