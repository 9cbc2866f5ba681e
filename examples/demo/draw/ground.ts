import type { Cell } from "mazefield";
import type { Battlefield } from "../game/battlefield.js";
import { isLarge } from "../game/game.js";
import type { Overlay } from "../overlays/overlays.js";
import { fillCells } from "./cells.js";
import { COLORS, costColor, HEAT, shade } from "./palette.js";
import type { Pen } from "./pen.js";

function colorist(battlefield: Battlefield, { kind, values }: Overlay): (cell: Cell) => string | undefined {
  const { board, level } = battlefield;
  const { blocked, costs } = board.field;
  const distances = kind === "distance" ? Float64Array.from(values) : new Float64Array();
  const farthest = distances.reduce((far, d) => (d < Infinity && d > far ? d : far), 1);
  const wallColor = isLarge(board.grid) ? COLORS.barrier : COLORS.floor;
  const base = new Set(level.exits.filter((exit) => level.blocked[exit]));
  return (cell) => {
    if (blocked[cell] && base.has(cell)) return COLORS.base;
    if (level.highGround?.[cell]) return COLORS.highGround;
    if (battlefield.isRock(cell)) return battlefield.isOnMap(cell) ? COLORS.rock : undefined;
    if (blocked[cell]) return wallColor;
    if (kind === "distance" && values[cell] < Infinity) return shade(HEAT, values[cell] / farthest);
    if (level.unbuildable[cell]) return COLORS.unbuildable;
    return costs[cell] > 1 ? costColor(costs[cell]) : COLORS.floor;
  };
}

/** Floor and terrain, tinted by the "distance" overlay. Costly ground shows its cost where it fits. */
export function drawGround(pen: Pen, battlefield: Battlefield, overlay: Overlay): void {
  fillCells(pen, colorist(battlefield, overlay), COLORS.gridLine);
  if (!pen.hasRoomForLabels) return;
  const { blocked, costs } = battlefield.board.field;
  for (const cell of pen.cellsInView()) {
    if (costs[cell] > 1 && !blocked[cell]) pen.label(`${costs[cell]}`, pen.grid.center(cell), 0.45, COLORS.costLabel);
  }
}
