import { NO_CELL } from "../../../core/cells.js";
import type { Point } from "../../../core/grid/types.js";
import { Labeled, type TileLookup } from "../contents.js";
import { memoized } from "../memoized.js";
import type { ProjectedGrid } from "../projected-grid.js";
import { plus } from "../transform.js";
import type { TiledLayer } from "./layers.js";
import { readIds } from "./tile-data.js";
import type { Tileset } from "./tilesets.js";

/** The id on each cell of a grid that starts at the editor's column and row `corner`, with the layer `shift`ed. */
function idsByCell(
  { node, blocks }: TiledLayer,
  { grid, toPixels }: ProjectedGrid,
  corner: Point,
  shift: Point,
): Uint32Array {
  const moved = toPixels.linear.applyInverse(shift);
  const ids = new Uint32Array(grid.size);
  for (const block of blocks) {
    const { x, y, width, height } = block.rect;
    readIds(node, block.node, width * height).forEach((id, index) => {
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

export function readTileLayer(
  layer: TiledLayer,
  tiles: Tileset,
  projected: ProjectedGrid,
  corner: Point,
  shift: Point,
): TileLookup {
  const ids = idsByCell(layer, projected, corner, shift);
  const inherited = layer.labels.flatMap(({ properties }) => Object.entries(properties));
  const tileOf = memoized((id: number) => {
    const { type, properties, hasShapes } = tiles(id);
    const merged = Object.freeze({ ...Object.fromEntries(inherited), ...properties });
    const labels = [...layer.labels, { names: [type], properties }];
    return new Labeled({ layer: layer.name, id, type, properties: merged, hasShapes }, labels);
  });
  return (cell) => (ids[cell] === 0 ? undefined : tileOf(ids[cell]));
}
