/** The level that a map's own words describe. */

import type { Cell } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import { emptyLevel, type Level } from "../../levels/level.js";
import type { Labeled, MapContents } from "./contents.js";
import { listed, type MapSettings } from "./input.js";
import type { Meaning } from "./labels.js";
import type { MapLevel } from "./types.js";
import { byHighGround, deniesWall, type Rule, wallRules } from "./walls/rules.js";
import { bySelection, listIds, MOST_NAMES_LISTED } from "./walls/selection.js";

function cellsSetIn(mask: Uint8Array): Cell[] {
  const cells: Cell[] = [];
  for (let cell = mask.indexOf(1); cell >= 0; cell = mask.indexOf(1, cell + 1)) cells.push(cell);
  return cells;
}

type RunVisitor = (tile: Labeled, start: Cell, end: Cell) => void;

/** Visits every tile on the grid, a layer at a time. Equal tiles on consecutive cells come as one run. */
function forEachTileRun({ size }: Grid, { tileLayers, paintedLayers }: MapContents, visit: RunVisitor): void {
  for (const tileAt of tileLayers) {
    let [tile, start] = [tileAt(0), 0];
    for (let cell = 1; cell <= size; cell++) {
      const next = cell < size ? tileAt(cell) : undefined;
      if (next === tile) continue;
      if (tile) visit(tile, start, cell);
      tile = next;
      start = cell;
    }
  }
  for (const stackAt of paintedLayers) {
    for (let cell = 0; cell < size; cell++) for (const tile of stackAt(cell) ?? []) visit(tile, cell, cell + 1);
  }
}

/** Writes `value` to `masks` under the `tiles` and the objects that `rule` picks out. Returns its reasons for those on the grid. */
type Painter = (rule: Rule, value: 0 | 1, ...masks: Uint8Array[]) => string[];

function painterFor(grid: Grid, contents: MapContents, tiles: readonly Labeled[]): Painter {
  return (rule, value, ...masks) => {
    const paint = (start: Cell, end: Cell): void => {
      for (const mask of masks) mask.fill(value, start, end);
    };
    const picked = new Set(tiles.filter(rule));
    const reasons = new Set([...picked].map(rule) as string[]);
    if (picked.size > 0) forEachTileRun(grid, contents, (tile, start, end) => picked.has(tile) && paint(start, end));
    for (const object of contents.objects) {
      const reason = rule(object);
      if (reason === undefined) continue;
      object.findTrace().forEachRun((start, end) => {
        reasons.add(reason);
        paint(start, end);
      });
    }
    return [...reasons];
  };
}

/** Several kinds of tile stand for something, so to read them all as free ground would most likely be wrong. */
function checkRecognised({ hasGlobalIds, objects }: MapContents, tiles: readonly Labeled[]): void {
  const ids = listIds(tiles);
  const kinds = hasGlobalIds ? ids.length : tiles.length;
  const isRecognised = ({ meaning, labels }: Labeled): boolean =>
    Object.values(meaning).some(Boolean) || labels.some(deniesWall);
  const shown = [...tiles, ...objects];
  if (kinds < 2 || shown.some(isRecognised)) return;
  const layers = listed([...new Set(shown.map(({ item }) => item.layer))], MOST_NAMES_LISTED);
  const andIds = ids.length > 0 ? `, and the tile ids ${listed(ids, MOST_NAMES_LISTED)}` : "";
  throw new RangeError(
    `nothing in the map says what its walls are. It has the layers ${layers}${andIds}. ` +
      `Pass some of those as walls or as walkable, or walls: [] for open ground`,
  );
}

/** Paints the walls and the high ground, and returns what was taken for them. */
function paintWalls(
  { grid, blocked, highGround }: Required<Level>,
  contents: MapContents,
  tiles: readonly Labeled[],
  { walls, walkable }: MapSettings,
): string[] {
  const paint = painterFor(grid, contents, tiles);
  const shown = [...tiles, ...contents.objects];
  const reasons: string[] = [];
  if (walkable) {
    const ground = paint(bySelection("walkable", walkable, contents, shown), 0, blocked.fill(1));
    if (blocked.includes(1)) reasons.push(ground.length > 0 ? `all but ${ground.join(" and ")}` : "all of the map");
  }
  if (walls) reasons.push(...paint(bySelection("walls", walls, contents, shown), 1, blocked));
  const isLeftToMap = !walls && !walkable;
  for (const rule of isLeftToMap ? wallRules(shown) : []) {
    if (reasons.length === 0) reasons.push(...paint(rule, 1, blocked));
  }
  reasons.push(...paint(byHighGround, 1, blocked, highGround));
  if (isLeftToMap && reasons.length === 0) checkRecognised(contents, tiles);
  return [...new Set(reasons)];
}

/**
 * The painter's algorithm: tiles and then objects are written lowest first, a run at a time. So a cell is all that
 * anything on it is, and costs what the uppermost with a cost does.
 */
export function levelFromLabels(
  grid: Grid,
  contents: MapContents,
  settings: MapSettings,
): Required<Level> & Pick<MapLevel, "wallsFrom"> {
  const level = emptyLevel(grid);
  const [spawnMask, exitMask] = [new Uint8Array(grid.size), new Uint8Array(grid.size)];
  function paintGround({ cost, unbuildable }: Meaning, start: Cell, end: Cell): void {
    if (cost !== undefined) level.costs.fill(cost, start, end);
    if (unbuildable) level.unbuildable.fill(1, start, end);
  }
  function paintEnds({ spawn, exit }: Meaning, start: Cell, end: Cell): void {
    if (spawn) spawnMask.fill(1, start, end);
    if (exit) exitMask.fill(1, start, end);
  }

  const tiles = new Set<Labeled>();
  forEachTileRun(grid, contents, (tile, start, end) => {
    tiles.add(tile);
    paintGround(tile.meaning, start, end);
    paintEnds(tile.meaning, start, end);
  });

  const wallsFrom = paintWalls(level, contents, [...tiles], settings);

  for (const object of contents.objects) {
    const { runs, anchor } = object;
    runs.forEachRun((start, end) => paintGround(object.meaning, start, end));
    // A solid base keeps its whole area, since enemies reach it from any side.
    const ends = anchor?.size && !level.blocked[anchor.bounds[0]] ? anchor : runs;
    ends.forEachRun((start, end) => paintEnds(object.meaning, start, end));
  }
  return { ...level, spawns: cellsSetIn(spawnMask), exits: cellsSetIn(exitMask), wallsFrom };
}
