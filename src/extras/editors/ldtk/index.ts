import { wrongType } from "../../../core/arguments.js";
import { squareGrid } from "../../../core/grid/square.js";
import { assemble } from "../assemble.js";
import { inLayer, within } from "../document-node.js";
import { MAP_KEYS, readMapOptions, readSource } from "../input.js";
import { gridOffset } from "../offsets.js";
import { projectWholeGrid } from "../projected-grid.js";
import { IDENTITY } from "../transform.js";
import type { MapLevel, MapOptions } from "../types.js";
import { listDefinedLabels, readDefinitions } from "./definitions.js";
import { readEntities } from "./entities.js";
import { readIntGrid } from "./int-grid.js";
import { fieldsOf, readLayers } from "./layers.js";
import { readPaintedTiles } from "./painted-tiles.js";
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
  const settings = readMapOptions([...MAP_KEYS, "level"], options);
  const { level: wanted } = options;
  if (wanted !== undefined && typeof wanted !== "string") throw wrongType("level", "a level's identifier", wanted);
  const document = parseProject(source);
  const level = loadLevel(findLevel(document, wanted), settings);
  const definitions = readDefinitions(document);
  const layers = readLayers(level, definitions);

  const intGrids = layers.filter(({ type }) => type === "IntGrid");
  const sizes = (intGrids.length > 0 ? intGrids : layers).map((layer) => layer.cellSize);
  const cellSize = sizes.length > 0 ? sizes.reduce((a, b) => Math.min(a, b)) : document.integer("defaultGridSize", 1);
  const [width, height] = ["pxWid", "pxHei"].map((key) => Math.ceil(level.integer(key, 1) / cellSize));
  const origin = gridOffset(intGrids.map(({ offset }) => offset));
  const { diagonals, diagonalCost } = settings;
  const grid = squareGrid(width, height, { cellSize, origin, diagonals, diagonalCost });
  const projected = projectWholeGrid(grid, IDENTITY);

  const contents = {
    tileLayers: intGrids.map((layer) => inLayer(layer.name, () => readIntGrid(layer, grid))),
    paintedLayers: layers
      .filter(({ type }) => type === "Tiles")
      .map((layer) => inLayer(layer.name, () => readPaintedTiles(layer, definitions, grid, intGrids.length === 0))),
    objects: layers.flatMap((layer) => inLayer(layer.name, () => readEntities(layer, definitions, projected))),
    properties: within("the level", () => fieldsOf(level)),
    listDefinedLabels: () => [...layers.flatMap(({ labels }) => labels), ...listDefinedLabels(definitions)],
  };
  return assemble(projected, contents, settings);
}
