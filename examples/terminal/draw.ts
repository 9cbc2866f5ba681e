import { type Board, type Cell, drawBoard } from "mazefield";

const MAX_COLUMNS = 80;
const MAX_ROWS = 40;
/** From open ground to solid wall. */
const SHADES = " .:#";

/** Each character stands for a block of cells, and is shaded by the share of them that are walls. */
function drawScaled({ grid, field, lanes, spawns }: Board, across: number, down: number): string {
  const columns = Math.ceil(grid.width / across);
  const rows = Math.ceil(grid.height / down);
  const blockOf = (cell: Cell): number =>
    Math.floor(cell / grid.width / down) * columns + Math.floor((cell % grid.width) / across);

  const blocks = Array.from({ length: columns * rows }, () => ({ cells: 0, walls: 0 }));
  field.blocked.forEach((wall, cell) => {
    const block = blocks[blockOf(cell)];
    block.cells++;
    block.walls += wall;
  });
  const symbols = blocks.map(({ cells, walls }) => SHADES[Math.round((walls / cells) * (SHADES.length - 1))]);
  for (const lane of lanes) for (const cell of lane.path) symbols[blockOf(cell)] = "*";
  for (const cell of spawns) symbols[blockOf(cell)] = "S";
  for (const cell of field.exits) symbols[blockOf(cell)] = "E";

  const lines = Array.from({ length: rows }, (_, row) => symbols.slice(row * columns, (row + 1) * columns).join(""));
  return [...lines, `Each character is ${across} x ${down} cells.`].join("\n");
}

/** A board and its lanes, scaled down if a terminal could not show it whole. */
export function drawToFit(board: Board): string {
  const { width, height } = board.grid;
  if (width <= MAX_COLUMNS && height <= 2 * MAX_ROWS) return drawBoard(board);
  // Characters are about twice as tall as they are wide.
  const across = Math.ceil(Math.max(width / MAX_COLUMNS, height / (2 * MAX_ROWS)));
  return drawScaled(board, across, 2 * across);
}
