// What a map may have besides ground and rock: cracks, fences, ledges and teleporters.

import type { Fence, Grid, Point } from "mazefield";
import { centerOf } from "../game/aim.js";
import type { Battlefield } from "../game/battlefield.js";
import { COLORS } from "./palette.js";
import { headingTo, type Pen } from "./pen.js";

/** Zigzags across a cell, as offsets from its centre. */
const CRACKS = [
  [-0.12, -0.42, 0.08, -0.16, -0.1, 0.08, 0.12, 0.42],
  [0.08, -0.16, 0.38, -0.06],
  [-0.1, 0.08, -0.38, 0.2],
];

/** The two ends of the side that a fence stands on. */
function endsOf(grid: Grid, { from, to }: Fence): Point[] {
  const { x, y } = centerOf(grid, [from, to]);
  const across = headingTo(grid.center(from), grid.center(to));
  return [-0.5, 0.5].map((along) => ({ x: x - along * across.y, y: y + along * across.x }));
}

export function drawFence(pen: Pen, fence: Fence, color: string): void {
  const ends = endsOf(pen.grid, fence);
  const width = pen.camera.atLeast(0.13, 2);
  pen.line(ends).stroke(color, width);
  for (const post of ends) pen.circle(post, width).fill(color);
}

/** A lip, with an arrow that points the way down. */
function drawLedge(pen: Pen, ledge: Fence): void {
  const { grid, camera } = pen;
  const down = headingTo(grid.center(ledge.from), grid.center(ledge.to));
  const [left, right] = endsOf(grid, ledge);
  const below = ({ x, y }: Point, depth: number) => ({ x: x + depth * down.x, y: y + depth * down.y });
  pen.polygon([left, right, below(right, 0.36), below(left, 0.36)]).fill(COLORS.ledge, 0.16);
  pen.line([left, right]).stroke(COLORS.ledge, camera.atLeast(0.08, 1.5));
  pen.dart(below(centerOf(grid, [ledge.from, ledge.to]), 0.16), down, camera.atLeast(0.17, 3)).fill(COLORS.ledge);
}

export function drawFeatures(pen: Pen, { board, crackedRock }: Battlefield): void {
  const { grid, camera } = pen;
  for (const cell of crackedRock) {
    const { x, y } = grid.center(cell);
    pen.cells([cell], 0.96).fill(COLORS.crackedRock);
    for (const crack of CRACKS) {
      const points = Array.from({ length: crack.length / 2 }, (_, at) => ({
        x: x + crack[2 * at],
        y: y + crack[2 * at + 1],
      }));
      pen.line(points).stroke(COLORS.ink, camera.atLeast(0.06, 1));
    }
  }
  for (const fence of board.field.fences) {
    if (fence.oneWay) drawLedge(pen, fence);
    else drawFence(pen, fence, COLORS.fence);
  }
}

export function drawTeleporters(pen: Pen, { board }: Battlefield): void {
  const radius = pen.camera.atLeast(0.42, 5);
  for (const { from } of board.field.portals) {
    const at = pen.grid.center(from);
    pen.circle(at, 1.5 * radius).fill(COLORS.teleporter, 0.16);
    pen.circle(at, radius).fill(COLORS.ink);
    for (const ring of [1, 0.5]) pen.circle(at, ring * radius).stroke(COLORS.teleporter, radius / 4.5);
  }
}
