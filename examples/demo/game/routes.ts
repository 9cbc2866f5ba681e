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

/** The turns of a lane, as one list for each stretch between teleporters. */
export function laneStretches(board: Board, { route, waypoints, jumps }: Lane): Point[][] {
  const points = waypoints.map((cell) => middleOf(board, route, cell));
  const starts = [0, ...jumps.map((jump) => jump + 1)];
  return starts.map((start, stretch) => points.slice(start, starts[stretch + 1]));
}

/** The board's own message suits a map with one plain route. On any other, the player needs to know more. */
export function explain(board: Board, { reason, message, routes, cells }: Refusal, closedSpawn?: Cell): string {
  if (reason === "seals-route" && board.routes.length > 1) {
    const walkers = routes.map((name) => ROUTES[name as RouteName].walkers);
    return `That would cut off ${new Intl.ListFormat("en-GB").format(walkers)}.`;
  }
  const isOnClosedSpawn = cells.some((cell) => cell === closedSpawn);
  if (reason === "traps-enemy" && isOnClosedSpawn) return "That would cut off the spawn that opens later.";
  if (reason !== "unbuildable") return message;
  if (isOnClosedSpawn) return "You can't build on a spawn.";
  if (board.field.portals.some(({ from }) => cells.includes(from))) return "You can't build on a teleporter.";
  const isOnCheckpoint = board.routes.some(({ checkpoints }) => checkpoints.some((cell) => cells.includes(cell)));
  return isOnCheckpoint ? "You can't build on a checkpoint." : message;
}
