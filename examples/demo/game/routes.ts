import type { Board, Cell, Lane, Point, Refusal } from "mazefield";
import { centerOf } from "./aim.js";

/** Who walks each route that a map of the demo's may have. */
export const ROUTES = {
  main: { title: "Main route", walkers: "the main column" },
  scouts: { title: "Scouts' route", walkers: "the scouts" },
  boss: { title: "Boss's route", walkers: "the boss" },
} as const;

export type RouteName = keyof typeof ROUTES;

export function routeNames({ routes }: Board): RouteName[] {
  return routes.map(({ name }) => name as RouteName);
}

/** A big body goes by its top-left cell, but is drawn about its middle. */
export function middleOf(board: Board, route: string, cell: Cell): Point {
  return centerOf(board.grid, board.grid.body(cell, board.route(route).bodySize) ?? [cell]);
}

export function lanePoints(board: Board, { route, waypoints }: Lane): Point[] {
  return waypoints.map((cell) => middleOf(board, route, cell));
}

/** The board's own message suits a map with one plain route. On any other, the player needs to know more. */
export function explain(board: Board, { reason, message, routes, cells }: Refusal): string {
  if (reason === "seals-route" && board.routes.length > 1) {
    const walkers = routes.map((name) => ROUTES[name as RouteName].walkers);
    return `That would cut off ${new Intl.ListFormat("en-GB").format(walkers)}.`;
  }
  const isOnCheckpoint = board.routes.some(({ checkpoints }) => checkpoints.some((cell) => cells.includes(cell)));
  return reason === "unbuildable" && isOnCheckpoint ? "You can't build on a checkpoint." : message;
}
