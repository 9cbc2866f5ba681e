import type { Cell } from "../../core/cells.js";
import type { Lane } from "../types.js";
import type { LegWalk } from "./leg-walks.js";

/** From a path to the tower cells that it breaks. */
export type BreachFinder = (path: readonly Cell[]) => Cell[];

const NONE: readonly Cell[] = /* @__PURE__ */ Object.freeze([]);

/** As `WalkForest.list`, for each leg in turn. */
function joined(walks: readonly LegWalk[], jumps?: number[]): readonly Cell[] {
  const cells: Cell[] = [];
  for (const { forest, node } of walks) {
    // Each begins where the one before ends.
    cells.pop();
    forest.list(node, cells, jumps);
  }
  return Object.freeze(cells);
}

/** So that Node prints a lane's lists, and not that they are getters. */
function inspect(this: Lane): Lane {
  return { ...this };
}

/**
 * A frozen snapshot, since lanes are shared between callers. Its lists are made when they are first read: a thousand
 * lanes through a long maze would otherwise take a thousand times the grid.
 */
export function laneOf(route: string, spawn: Cell, walks: readonly LegWalk[], findBreaches?: BreachFinder): Lane {
  let path: readonly Cell[] | undefined;
  let waypoints: readonly Cell[] | undefined;
  let jumps: readonly number[] | undefined;
  let breaches: readonly Cell[] | undefined;
  const lane: Lane = {
    spawn,
    cost: walks.reduce((sum, { cost }) => sum + cost, 0),
    get path() {
      return (path ??= joined(walks));
    },
    get waypoints() {
      return (waypoints ??= joined(walks, []));
    },
    get jumps() {
      if (!jumps) {
        const found: number[] = [];
        joined(walks, found);
        jumps = Object.freeze(found);
      }
      return jumps;
    },
    route,
    get breaches() {
      return (breaches ??= findBreaches ? Object.freeze(findBreaches(path ?? joined(walks))) : NONE);
    },
  };
  return Object.freeze(Object.defineProperty(lane, Symbol.for("nodejs.util.inspect.custom"), { value: inspect }));
}
