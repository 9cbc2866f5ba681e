import { wrongType } from "../arguments.js";
import { evenShift, isPointy } from "../grid/steps.js";
import type { Grid } from "../grid/types.js";
import { TowerBoard } from "./board.js";
import type { Board } from "./types.js";

function symbolsOf(board: TowerBoard<Grid>): string[] {
  const { blocked, costs, exits } = board.field;
  const symbols = Array.from(board.unbuildable, (unbuildable, cell): string => {
    if (blocked[cell]) return "#";
    if (unbuildable) return "_";
    if (costs[cell] === 1) return ".";
    return costs[cell] > 9 ? "+" : String(costs[cell]);
  });
  for (const cell of board.towers) symbols[cell] = "T";
  for (const lane of board.lanes) for (const cell of lane.path) symbols[cell] = "*";
  for (const cell of board.spawns) symbols[cell] = "S";
  for (const cell of exits) if (!blocked[cell]) symbols[cell] = "E";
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
 * a lane and `+` for a cost above 9.
 */
export function drawBoard(board: Board): string {
  if (!(board instanceof TowerBoard)) throw wrongType("board", "a board from createBoard or loadBoard", board);
  const { grid } = board as Board;
  const symbols = symbolsOf(board);
  const rowAt = (y: number): string[] => symbols.slice(y * grid.width, (y + 1) * grid.width);
  return Array.from({ length: grid.height }, (_, y) => layOut(grid, rowAt(y), y).join("\n")).join("\n");
}
