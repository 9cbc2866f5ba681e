import { type Cell, type Pathing, reference, wasm } from "mazefield";
import { levelOf } from "../../../shared/maps.js";
import type { Contender, Route } from "../contender.js";

const routeOf = (path: readonly Cell[] | undefined): Route | undefined => (path?.length ? () => path : undefined);

function contender(name: string, backend: Pathing): Contender {
  return {
    name,
    maxSide: { field: Infinity, short: Infinity, long: Infinity, tower: Infinity, hover: Infinity },
    load(map) {
      const field = backend.createField(levelOf(map));
      const board = backend.createBoard(levelOf(map));
      return {
        findPath: (from, to) => routeOf(field.findPath(from, to)),
        solveField() {
          field.rebuild();
          return (from) => routeOf(field.path(from));
        },
        build(tower, enemies) {
          if (!board.place(tower, { enemies }).ok) return [];
          // `waypoints` would do for a game, but the peers give every cell, so this does too.
          return [board.lanes[0].path, ...board.field.paths(enemies)].map((path) => () => path);
        },
        sell: (towers) => board.remove(towers),
        preview: (tower) => routeOf(board.preview(tower).lanes[0]?.path),
      };
    },
  };
}

export const mazefield = contender("mazefield", wasm);
export const mazefieldReference = contender("mazefield (TypeScript)", reference);
