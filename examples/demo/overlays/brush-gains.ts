import { type Board, type Cell, NO_CELL } from "mazefield";

/** The cells that a wall must touch to change a lane: its own, and the corners that its diagonal steps pass. */
function cellsOnLanes({ grid, lanes }: Board): Set<Cell> {
  const cells = new Set<Cell>();
  for (const { path } of lanes) {
    path.forEach((cell, index) => {
      const [here, next] = [grid.coords(cell), grid.coords(path[index + 1] ?? cell)];
      cells.add(cell).add(grid.cell(here.x, next.y)).add(grid.cell(next.x, here.y));
    });
  }
  return cells;
}

/** `board.gains` is for whole rects. This adds those that overlap a wall, where a brush paints the rest of its cells. */
export function addBrushGains(board: Board, gains: Float64Array, size: number, strength: number): void {
  const { grid } = board;
  const { blocked } = board.field;
  const placeable = board.placeable();
  const anchors = new Set<Cell>();
  for (const cell of cellsOnLanes(board)) {
    const { x, y } = grid.coords(cell);
    for (const anchor of grid.rect(x - size + 1, y - size + 1, size, size)) if (anchor !== NO_CELL) anchors.add(anchor);
  }
  for (const anchor of anchors) {
    const { x, y } = grid.coords(anchor);
    const rect = grid.rect(x, y, size, size);
    const free = rect.filter((cell) => !blocked[cell]);
    if (rect.includes(NO_CELL) || free.length === 0 || free.length === rect.length) continue;
    // In a maze most spots seal the route, and finding that out by a preview is slow.
    if (free.every((cell) => placeable[cell])) gains[anchor] = board.preview(free, { strength }).gain;
  }
}
