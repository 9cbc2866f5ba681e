import type { Board, Cell, Lane, Point } from "mazefield";
import { laneStretches, middleOf, type RouteName } from "../game/routes.js";
import type { LaterSpawn } from "../levels/scenario.js";
import { COLORS, ROUTE_COLORS } from "./palette.js";
import type { Pen } from "./pen.js";

export function drawLanes(pen: Pen, board: Board): void {
  const width = pen.camera.atLeast(0.11, 2.5);
  for (const lane of board.lanes) {
    const color = ROUTE_COLORS[lane.route as RouteName];
    const { bodySize } = board.route(lane.route);
    pen.lines(laneStretches(board, lane));
    pen.stroke(color, bodySize > 1 ? 0.8 * bodySize : 3.5 * width, 0.12).stroke(color, width);
  }
}

/** A cross on each tower that these lanes would break. */
export function drawBreaches(pen: Pen, lanes: readonly Lane[], color: string): void {
  for (const cell of lanes.flatMap(({ breaches }) => breaches)) {
    const { x, y } = pen.grid.center(cell);
    for (const slope of [-1, 1]) {
      pen.line([-0.28, 0.28].map((reach) => ({ x: x + reach, y: y + slope * reach }))).stroke(color, 0.12);
    }
  }
}

function drawSpawn(pen: Pen, at: Point, radius: number, color: string): void {
  pen
    .circle(at, radius)
    .fill(COLORS.ink)
    .stroke(color, radius / 3.5);
  pen.circle(at, radius / 3).fill(color);
}

/** A dashed ring round the number of the wave that opens it. */
export function drawClosedSpawn(pen: Pen, { cell, wave }: LaterSpawn): void {
  const at = pen.grid.center(cell);
  const radius = pen.camera.atLeast(0.4, 6);
  pen.context.setLineDash([radius / 4, radius / 2.3]);
  pen
    .circle(at, radius)
    .fill(COLORS.ink)
    .stroke(COLORS.spawn, radius / 5);
  pen.context.setLineDash([]);
  pen.label(`${wave}`, at, 1.25 * radius, COLORS.spawn);
}

/** A spark on each cell that the horde is striking. */
export function drawBlows(pen: Pen, cells: readonly Cell[]): void {
  const radius = pen.camera.atLeast(0.6, 1.5);
  for (const cell of cells) {
    pen.circle(pen.grid.center(cell), radius + 3).fill(COLORS.refused, 0.25);
    pen.circle(pen.grid.center(cell), radius).fill(COLORS.refused);
  }
}

function drawExit(pen: Pen, { x, y }: Point, radius: number, color: string): void {
  const diamond = (reach: number) =>
    pen.polygon([
      { x: x + reach, y },
      { x, y: y + reach },
      { x: x - reach, y },
      { x, y: y - reach },
    ]);
  diamond(1.15 * radius)
    .fill(COLORS.ink)
    .stroke(color, radius / 4);
  diamond(0.55 * radius).fill(color);
}

/** Each route's spawns, checkpoints and exits. */
export function drawEnds(pen: Pen, board: Board): void {
  const radius = pen.camera.atLeast(0.38, 5);
  for (const { name, spawns, checkpoints, exits, bodySize } of board.routes) {
    const color = ROUTE_COLORS[name as RouteName];
    const isAlone = board.routes.length === 1;
    const at = (cell: Cell) => middleOf(board, name, cell);
    for (const spawn of spawns) drawSpawn(pen, at(spawn), radius * bodySize, isAlone ? COLORS.spawn : color);
    for (const exit of exits) drawExit(pen, pen.grid.center(exit), radius, isAlone ? COLORS.exit : color);
    checkpoints.forEach((checkpoint, index) => {
      pen.circle(at(checkpoint), 1.2 * radius).fill(color);
      pen.label(`${index + 1}`, at(checkpoint), 1.7 * radius, COLORS.ink);
    });
  }
}
