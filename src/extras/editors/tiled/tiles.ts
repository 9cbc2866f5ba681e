import { NO_CELL } from "../../../core/cells.js";
import type { Point } from "../../../core/grid/types.js";
import { Marked, memoized, type TileLayer } from "../assemble.js";
import type { Canvas } from "../canvas.js";
import { plus } from "../transform.js";
import type { Layer } from "./layers.js";
import { readIds } from "./tile-data.js";
import type { Tileset } from "./tilesets.js";

/** The id on each cell of a grid that starts at the editor's column and row `corner`, with the layer `shift`ed. */
function idsByCell({ entry, blocks }: Layer, { grid, toPixels }: Canvas, corner: Point, shift: Point): Uint32Array {
  const moved = toPixels.linear.undo(shift);
  const ids = new Uint32Array(grid.size);
  for (const block of blocks) {
    const { x, y, width, height } = block.area;
    readIds(entry, block.entry, width * height).forEach((id, index) => {
      if (id === 0) return;
      let cell = grid.cell(x - corner.x + (index % width), y - corner.y + Math.floor(index / width));
      if (cell !== NO_CELL && (moved.x !== 0 || moved.y !== 0)) {
        const drawn = plus(grid.center(cell), moved);
        cell = grid.cellAt(drawn.x, drawn.y);
      }
      if (cell !== NO_CELL) ids[cell] = id;
    });
  }
  return ids;
}

export function readTileLayer(layer: Layer, tiles: Tileset, canvas: Canvas, corner: Point, shift: Point): TileLayer {
  const ids = idsByCell(layer, canvas, corner, shift);
  const inherited = layer.marks.flatMap(({ properties }) => Object.entries(properties));
  const tileOf = memoized((id: number) => {
    const { type, properties, hasShapes } = tiles(id);
    const merged = Object.freeze({ ...Object.fromEntries(inherited), ...properties });
    const marks = [...layer.marks, { names: [type], properties }];
    return new Marked({ layer: layer.name, id, type, properties: merged, hasShapes }, marks);
  });
  return (cell) => (ids[cell] === 0 ? undefined : tileOf(ids[cell]));
}
