import type { Cell } from "mazefield";
import type { Battlefield } from "../game/battlefield.js";
import { isLarge } from "../game/game.js";
import type { Overlay } from "../game/overlays.js";
import { Bitmap, pixelOf } from "./bitmap.js";
import { COLORS, HEAT, shade } from "./palette.js";
import type { Pen } from "./pen.js";

function colorist({ board, level }: Battlefield, { kind, values }: Overlay): (cell: Cell) => string {
  const { blocked, costs, distances } = board.field;
  const farthest = kind === "distance" ? distances.reduce((far, d) => (d < Infinity && d > far ? d : far), 1) : 1;
  const wallColor = isLarge(board.grid) ? COLORS.barrier : COLORS.floor;
  return (cell) => {
    if (level.blocked[cell]) return COLORS.rock;
    if (blocked[cell]) return wallColor;
    if (kind === "distance" && values[cell] < Infinity) return shade(HEAT, values[cell] / farthest);
    if (kind === "forbidden" && !values[cell]) return COLORS.forbidden;
    if (level.unbuildable[cell]) return COLORS.unbuildable;
    return costs[cell] > 1 ? COLORS.rough : COLORS.floor;
  };
}

/** Floor and terrain, tinted by the overlays that colour whole cells. */
export function drawGround(pen: Pen, battlefield: Battlefield, overlay: Overlay): void {
  const { grid, camera } = pen;
  const colorOf = colorist(battlefield, overlay);
  if (isLarge(grid)) {
    const bitmap = new Bitmap(grid.width, grid.height);
    for (let cell = 0; cell < grid.size; cell++) bitmap.pixels[cell] = pixelOf(colorOf(cell));
    bitmap.draw(pen);
    return;
  }
  for (let cell = 0; cell < grid.size; cell++) {
    // The hex map's terrain is only there to give it its shape.
    if (grid.kind === "hex" && battlefield.level.blocked[cell]) continue;
    pen.cells([cell]).fill(colorOf(cell)).stroke(COLORS.gridLine, camera.atLeast(0, 1));
  }
}
