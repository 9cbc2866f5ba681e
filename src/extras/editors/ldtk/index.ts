import { wrongType } from "../../../core/arguments.js";
import { squareGrid } from "../../../core/grid/square.js";
import { assemble } from "../assemble.js";
import { inLayer } from "../document-node.js";
import { readMapOptions, readSource } from "../input.js";
import { gridOffset, shiftFrom } from "../offsets.js";
import { IDENTITY } from "../transform.js";
import type { MapLevel, MapOptions } from "../types.js";
import { readEntities, readIntGrid, readLayers } from "./layers.js";
import { findLevel, loadLevel, parseProject } from "./project.js";

export type { MapCell, MapLevel, MapObject, MapOptions, MapTile, Properties } from "../types.js";

export interface LdtkOptions extends MapOptions {
  /** A level's identifier or iid, or "World/Level" if several worlds have one of that name. The first by default. */
  level?: string;
}

/**
 * One level of an LDtk project, given as text or parsed. A level in a file of its own is read through `options.file`.
 * Its grid is that of its finest IntGrid layer, and its pixels count from its own corner.
 */
export function levelFromLdtk(project: string | object, options: LdtkOptions = {}): MapLevel {
  const source = readSource("project", project);
  const settings = readMapOptions(options);
  const { level: wanted } = options;
  if (wanted !== undefined && typeof wanted !== "string") throw wrongType("level", "a level's identifier", wanted);
  const document = parseProject(source);
  const level = loadLevel(findLevel(document, wanted), settings);
  const layers = readLayers(level);

  const intGrids = layers.filter(({ isIntGrid }) => isIntGrid);
  const sizes = (intGrids.length > 0 ? intGrids : layers).map((layer) => layer.cellSize);
  const cellSize = sizes.length > 0 ? sizes.reduce((a, b) => Math.min(a, b)) : document.integer("defaultGridSize", 1);
  const [width, height] = ["pxWid", "pxHei"].map((key) => Math.ceil(level.integer(key, 1) / cellSize));
  const origin = gridOffset(intGrids.map(({ offset }) => offset));
  const { diagonals, diagonalCost } = settings;
  const grid = squareGrid(width, height, { cellSize, origin, diagonals, diagonalCost });
  const projected = { grid, toPixels: IDENTITY };

  const tileLayers = intGrids.map((layer) =>
    inLayer(layer.name, () => readIntGrid(layer, document, grid, shiftFrom(origin, layer.offset))),
  );
  const objects = layers.flatMap((layer) => inLayer(layer.name, () => readEntities(layer, projected)));
  return assemble(projected, { tileLayers, objects }, settings);
}
