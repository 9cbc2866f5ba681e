import { evenShift, isPointy } from "../core/grid/steps.js";
import type { Grid } from "../core/grid/types.js";
import { openExits } from "../routes/solved-route.js";
import { TowerBoard } from "./board.js";
import { CellUse } from "./map/build-mask.js";
import type { BoardParts } from "./parts.js";
import type { Board } from "./types.js";

function symbolsOf({ map: { routes, buildMask }, lanes }: BoardParts): string[] {
  const { costs } = routes[0].terrain;
  const symbols = Array.from(buildMask.uses, (use, cell): string => {
    if (use & CellUse.Wall) return "#";
    if (use & CellUse.HighGround) return "^";
    if (use & CellUse.Unbuildable) return "_";
    if (costs[cell] === 1) return ".";
    return costs[cell] > 9 ? "+" : String(costs[cell]);
  });
  lanes.forEachCell((cell) => (symbols[cell] = "*"));
  for (const cell of buildMask.towers) symbols[cell] = "T";
  for (const { checkpoints, terrain } of routes) {
    for (const cell of checkpoints.flat()) if (terrain.blocked[cell] === 0) symbols[cell] = "C";
  }
  for (const { spawns } of routes) for (const cell of spawns) symbols[cell] = "S";
  for (const cell of routes.flatMap(openExits)) symbols[cell] = "E";
  return symbols;
}

/** The lines of text for one row of cells. Hexagons are staggered as they are on screen. */
function layOut(grid: Grid, row: readonly string[], y: number): string[] {
  if (grid.kind === "square") return [row.join("")];
  const shifted = (line: number): number => (line + evenShift(grid.layout)) & 1;
  if (isPointy(grid.layout)) return [" ".repeat(shifted(y)) + row.join(" ")];
  return [0, 1].map((half) =>
    row
      .map((symbol, x) => (shifted(x) === half ? symbol : " "))
      .join(" ")
      .trimEnd(),
  );
}

/**
 * A board as text, for a terminal or a bug report. It has the characters of a level, with `T` for a tower, `*` for
 * a lane, `C` for a checkpoint and `+` for a cost above 9.
 */
export function drawBoard(board: Board): string {
  const symbols = symbolsOf(TowerBoard.partsOf(board));
  const { grid } = board;
  const rowAt = (y: number): string[] => symbols.slice(y * grid.width, (y + 1) * grid.width);
  return Array.from({ length: grid.height }, (_, y) => layOut(grid, rowAt(y), y).join("\n")).join("\n");
}
