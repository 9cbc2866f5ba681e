import type { Cell } from "../../core/cells.js";
import type { Lane } from "../types.js";
import type { LegWalk } from "./leg-walks.js";

/** Gives the tower cells that a path breaks. */
export type BreachFinder = (path: readonly Cell[]) => Cell[];

const NONE: readonly Cell[] = /* @__PURE__ */ Object.freeze([]);
/** Listing this many cells takes about as long as making an object with getters. */
const MOST_LISTED_AT_ONCE = 200;

function frozen(list: number[]): readonly number[] {
  return list.length === 0 ? NONE : Object.freeze(list);
}

/** Short lists are made here and copied out, which takes half as long as growing an array. */
const scratch: Cell[] = [];

/** Lists the walks of all legs as one, as `WalkForest.list` lists each. */
function joined(walks: readonly LegWalk[], jumps?: number[], cells: Cell[] = []): readonly Cell[] {
  let end = 1;
  // Each begins where the one before ends.
  for (let leg = 0; leg < walks.length; leg++) end = walks[leg].forest.list(walks[leg].node, cells, end - 1, jumps);
  return Object.freeze(cells === scratch ? cells.slice(0, end) : cells);
}

/** Makes Node print a lane's lists, and not that they are getters. */
function inspect(this: Lane): Lane {
  return { ...this };
}

/**
 * A frozen snapshot, since lanes are shared between callers. The lists of a long lane are made when they are first read: a
 * thousand lanes through a long maze would otherwise take a thousand times the grid.
 */
export function laneOf(route: string, spawn: Cell, walks: readonly LegWalk[], findBreaches?: BreachFinder): Lane {
  let cost = 0;
  let nodes = 0;
  for (const walk of walks) {
    cost += walk.cost;
    nodes += walk.forest.size;
  }
  if (findBreaches || nodes > MOST_LISTED_AT_ONCE) return lazyLane(route, spawn, cost, walks, findBreaches);
  const jumps: number[] = [];
  const waypoints = joined(walks, jumps, scratch);
  const path = joined(walks, undefined, scratch);
  return Object.freeze({ spawn, cost, path, waypoints, jumps: frozen(jumps), route, breaches: NONE });
}

function lazyLane(
  route: string,
  spawn: Cell,
  cost: number,
  walks: readonly LegWalk[],
  findBreaches?: BreachFinder,
): Lane {
  let path: readonly Cell[] | undefined;
  let waypoints: readonly Cell[] | undefined;
  let jumps: readonly number[] | undefined;
  let breaches: readonly Cell[] | undefined;
  const lane: Lane = {
    spawn,
    cost,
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
        jumps = frozen(found);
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
