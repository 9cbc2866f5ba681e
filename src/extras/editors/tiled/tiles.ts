import { NO_CELL } from "../../../core/cells.js";
import type { Point } from "../../../core/grid/types.js";
import { Labeled, type TileLookup } from "../contents.js";
import { memoized } from "../memoized.js";
import { isOnMap } from "../projected-grid.js";
import { plus } from "../transform.js";
import type { TiledLayer } from "./layers.js";
import { readIds } from "./tile-data.js";
import type { TiledGrid } from "./tiled-grid.js";
import { labelsOfTile, type Tileset } from "./tilesets.js";

/** The id on each cell of the grid, with the layer `shift`ed by so many pixels. */
function idsByCell({ node, blocks }: TiledLayer, projected: TiledGrid, shift: Point): Uint32Array {
  const { grid, toPixels, cellOfTile } = projected;
  const moved = toPixels.linear.applyInverse(shift);
  const ids = new Uint32Array(grid.size);
  for (const block of blocks) {
    const { x, y, width, height } = block.rect;
    readIds(node, block.node, width * height).forEach((id, index) => {
      if (id === 0) return;
      let cell = cellOfTile(x + (index % width), y + Math.floor(index / width));
      if (cell !== NO_CELL && (moved.x !== 0 || moved.y !== 0)) {
        const drawn = plus(grid.center(cell), moved);
        cell = grid.cellAt(drawn.x, drawn.y);
        if (!isOnMap(projected, cell)) return;
      }
      if (cell !== NO_CELL) ids[cell] = id;
    });
  }
  return ids;
}

export function readTileLayer(layer: TiledLayer, tiles: Tileset, projected: TiledGrid, shift: Point): TileLookup {
  const ids = idsByCell(layer, projected, shift);
  const tileOf = memoized((id: number) => {
    const definition = tiles.tile(id);
    const { type, hasShapes } = definition;
    const properties = Object.freeze({ ...layer.properties, ...definition.properties });
    const tile = { layer: layer.name, id, type, properties, hasShapes };
    return new Labeled(tile, [...labelsOfTile(definition), ...layer.labels], tile);
  });
  return (cell) => (ids[cell] === 0 ? undefined : tileOf(ids[cell]));
}
