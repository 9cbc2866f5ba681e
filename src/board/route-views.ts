import { integerIn } from "../core/arguments.js";
import { type Cell, NO_CELL, readCell, refuseSurplus } from "../core/cells.js";
import type { ChangeLock } from "../core/change-lock.js";
import type { Grid } from "../core/grid/types.js";
import { ReadOnlyField } from "../field/field.js";
import type { SolvedRoute } from "../routes/solved-route.js";
import type { Lanes } from "./lanes/lanes.js";
import type { BoardMap } from "./map/map.js";
import type { Route } from "./types.js";

/** Each leg has a view of its own, since an edit may part legs that share a field. It is sealed so that Vue leaves it alone. */
function viewLegs<G extends Grid>(grid: G, route: SolvedRoute, lock: ChangeLock): ReadOnlyField<G>[] {
  return route.legs.map(({ field, destination }) => Object.seal(new ReadOnlyField(grid, destination, field, lock)));
}

/** The routes as a game sees them. They stay the same objects through every edit. */
export function viewRoutes<G extends Grid>(map: BoardMap, lanes: Lanes, lock: ChangeLock): readonly Route<G>[] {
  const grid = map.grid as G;
  const views = map.routes.map((_, index): Route<G> => {
    const { name, checkpoints, bodySize, reach, reachThroughWalls, breach, spread } = map.routes[index];
    const fields = viewLegs(grid, map.routes[index], lock);
    return Object.freeze({
      name,
      get spawns() {
        return map.routes[index].spawns;
      },
      checkpoints: Object.freeze(checkpoints.map(([first]) => first)),
      get exits() {
        return map.routes[index].exits;
      },
      bodySize,
      reach,
      reachThroughWalls,
      breach,
      spread,
      fields: Object.freeze(fields),
      laneFrom(cell: Cell, leg = 0, surplus?: unknown) {
        refuseSurplus("laneFrom", surplus);
        const start = readCell("cell", cell, grid.size, NO_CELL);
        const firstLeg = integerIn("leg", leg, 0, checkpoints.length);
        return start === NO_CELL ? undefined : lanes.from(index, firstLeg, start);
      },
    });
  });
  return Object.freeze(views);
}

/** Call after an edit that gave the routes other ends or other fields. */
export function rebindViews(views: readonly Route[], routes: readonly SolvedRoute[]): void {
  for (const [index, route] of routes.entries()) {
    for (const [leg, { field, destination }] of route.legs.entries()) {
      ReadOnlyField.rebind(views[index].fields[leg] as ReadOnlyField<Grid>, destination, field);
    }
  }
}
