import type { Cell } from "mazefield";
import type { BenchMap } from "../../../shared/maps.js";
import type { Player, Route } from "../contender.js";

interface PathLibrary extends Pick<Player, "findPath" | "solveField"> {
  setWall(cell: Cell, wall: boolean): void;
}

/** The tower-defense rules, as a game would write them over a library that only finds paths. */
export function gameOver(library: PathLibrary, { spawns: [spawn], exits: [exit] }: BenchMap): Player {
  const { findPath, solveField, setWall } = library;
  return {
    findPath,
    solveField,
    build(tower, enemies) {
      setWall(tower, true);
      // The new routes are the seal check as well. One field serves everybody; without it, each needs a search.
      const routeFrom = solveField?.() ?? ((from: Cell) => findPath(from, exit));
      const routes: Route[] = [];
      for (const from of [spawn, ...enemies]) {
        const route = routeFrom(from);
        if (!route) {
          setWall(tower, false);
          return [];
        }
        routes.push(route);
      }
      return routes;
    },
    sell(towers) {
      for (const tower of towers) setWall(tower, false);
    },
    preview(tower) {
      setWall(tower, true);
      const route = findPath(spawn, exit);
      setWall(tower, false);
      return route;
    },
  };
}
