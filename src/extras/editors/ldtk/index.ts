import { wrongType } from "../../../core/arguments.js";
import { assemble } from "../assemble.js";
import type { MapContents } from "../contents.js";
import { inLayer, within } from "../document-node.js";
import { MAP_KEYS, readMapOptions, readSource } from "../input.js";
import { projectWholeGrid } from "../projected-grid.js";
import { IDENTITY } from "../transform.js";
import type { MapLevel, MapOptions } from "../types.js";
import { countTiles, listDefinedLabels, readDefinitions, valuesOf } from "./definitions.js";
import { readEntities } from "./entities.js";
import { gridOf } from "./grid.js";
import { readIntGrid } from "./int-grid.js";
import { fieldsOf, readLayers } from "./layers.js";
import { readPaintedTiles, tilesetOf } from "./painted-tiles.js";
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

  const [intGrids, tileLayers] = ["IntGrid", "Tiles"].map((kind) => layers.filter(({ type }) => type === kind));
  const grid = gridOf(document, level, layers, settings);
  const projected = projectWholeGrid(grid, IDENTITY);

  const contents: MapContents = {
    tileLayers: intGrids.map((layer) => inLayer(layer.name, () => readIntGrid(layer, grid))),
    paintedLayers: tileLayers.map((layer) =>
      inLayer(layer.name, () => readPaintedTiles(layer, definitions, grid, intGrids.length === 0)),
    ),
    objects: layers.flatMap((layer) => inLayer(layer.name, () => readEntities(layer, definitions, projected))),
    properties: within("the level", () => fieldsOf(level)),
    // Auto-layers are not read, so their names would pick out nothing.
    listDefinedLabels: () => [
      ...layers.flatMap(({ type, labels }) => (type === "AutoLayer" ? [] : labels)),
      ...listDefinedLabels(definitions),
    ],
    definesTile: (id) =>
      intGrids.length > 0
        ? intGrids.some(({ definition }) => valuesOf(definition).has(id))
        : tileLayers.some((layer) => id < countTiles(tilesetOf(layer, definitions))),
    hasGlobalIds: false,
  };
  return assemble(projected, contents, settings);
}
