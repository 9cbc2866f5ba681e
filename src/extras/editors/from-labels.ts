/** The level that a map's own words describe. */

import type { Cell } from "../../core/cells.js";
import type { Grid } from "../../core/grid/types.js";
import { emptyLevel, type Level } from "../../levels/level.js";
import type { Labeled, MapContents } from "./contents.js";
import type { Meaning } from "./labels.js";
import type { MapLevel } from "./types.js";
import { type WallRule, wallRules } from "./walls/rules.js";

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

/** Adds the walls that `rule` finds among `tiles` and the objects, and returns its reasons for those on the grid. */
function paintWalls(level: Required<Level>, contents: MapContents, tiles: Set<Labeled>, rule: WallRule): string[] {
  function paint({ meaning }: Labeled, start: Cell, end: Cell): void {
    level.blocked.fill(1, start, end);
    if (meaning.highGround) level.highGround.fill(1, start, end);
  }
  const reasons = new Set<string>();
  const wallTiles = new Set<Labeled>();
  for (const tile of tiles) {
    const reason = rule(tile);
    if (reason === undefined) continue;
    reasons.add(reason);
    wallTiles.add(tile);
  }
  if (wallTiles.size > 0) {
    forEachTileRun(level.grid, contents, (tile, start, end) => {
      if (wallTiles.has(tile)) paint(tile, start, end);
    });
  }
  for (const object of contents.objects) {
    const reason = rule(object);
    if (reason === undefined) continue;
    object.findTrace().forEachRun((start, end) => {
      reasons.add(reason);
      paint(object, start, end);
    });
  }
  return [...reasons];
}

/**
 * The painter's algorithm: tiles and then objects are written lowest first, a run at a time. So a cell is all that
 * anything on it is, and costs what the uppermost with a cost does.
 */
export function levelFromLabels(
  grid: Grid,
  contents: MapContents,
  walls?: readonly (string | number)[],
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

  let wallsFrom: string[] = [];
  for (const rule of wallRules(contents, walls)) {
    wallsFrom = paintWalls(level, contents, tiles, rule);
    if (wallsFrom.length > 0) break;
  }

  for (const object of contents.objects) {
    const { runs, anchor } = object;
    runs.forEachRun((start, end) => paintGround(object.meaning, start, end));
    // A solid base keeps its whole area, since enemies reach it from any side.
    const ends = anchor?.size && !level.blocked[anchor.bounds[0]] ? anchor : runs;
    ends.forEachRun((start, end) => paintEnds(object.meaning, start, end));
  }
  return { ...level, spawns: cellsSetIn(spawnMask), exits: cellsSetIn(exitMask), wallsFrom };
}
