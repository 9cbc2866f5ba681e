// Reads a Tiled or LDtk file that was not made with this library in mind, and says what it took for what.

import type { Cell, Grid } from "mazefield";
import { levelFromLdtk } from "mazefield/ldtk";
import { levelFromTiled, type MapCell, type MapObject, type MapOptions, type MapTile } from "mazefield/tiled";
import type { LevelWithReach } from "./ends.js";

/** Why a cell may be a spawn or an exit; undefined if the cell is not. */
type Guess = (cell: MapCell) => string | undefined;

function wordsOn(item: MapTile | MapObject): [kind: string, word: string][] {
  const { type, layer, properties } = item;
  const set = Object.keys(properties).filter((name) => properties[name] === true);
  return [
    ["name", "name" in item ? item.name : ""],
    ["type", type],
    ...set.map((name): [string, string] => ["property", name]),
    ["layer", layer],
  ];
}

function byWord(pattern: RegExp): Guess {
  // One tile or object may be on every cell of the map, so its words are searched only once.
  const reasons = new WeakMap<MapTile | MapObject, string>();
  function reasonFor(item: MapTile | MapObject): string {
    let reason = reasons.get(item);
    if (reason === undefined) {
      const found = wordsOn(item).find(([, word]) => pattern.test(word));
      reason = found ? `the ${found[0]} ${JSON.stringify(found[1])}` : "";
      reasons.set(item, reason);
    }
    return reason;
  }
  return ({ tiles, paintedTiles, objects }) => {
    const item = objects.find(reasonFor) ?? tiles.find(reasonFor) ?? paintedTiles.find(reasonFor);
    return item && reasonFor(item);
  };
}

/** For a map that does not mark its spawns or exits in the library's own words. The first guess that finds anything stands. */
const GUESSES = {
  Spawns: [byWord(/spawn|start|entrance/i), byWord(/player/i)],
  Exits: [byWord(/exit|goal|finish/i)],
};

export const isEditorMap = (text: string): boolean => /^\s*[<{]/.test(text);

/** A layer by its name, or a tile by its id. */
export type WallChoice = string | number;

/** A map with more kinds of tile than this is scenery, whose walls are no single tile. */
const MOST_TILE_CHOICES = 32;

export interface EditorMapOptions {
  readonly file: MapOptions["file"];
  /** Makes a wall of this tile or all that this layer has, in place of the map's own walls and of any guess. */
  readonly walls?: WallChoice;
  /** May throw, to refuse a map before it is read again for each guess. */
  readonly checkGrid?: (grid: Grid) => void;
}

export interface EditorMap {
  readonly level: LevelWithReach;
  /** Sentences that say what was taken for what. */
  readonly notes: readonly string[];
  /** The layers that have anything on the grid, and then the tiles. */
  listWallChoices(): WallChoice[];
}

export function readEditorMap(text: string, { file, walls: chosen, checkGrid }: EditorMapOptions): EditorMap {
  const isLdtk = /"(defs|layerInstances)"\s*:/.test(text);
  const levelFrom = isLdtk ? levelFromLdtk : levelFromTiled;
  const level = levelFrom(text, { file, walls: chosen });
  checkGrid?.(level.grid);
  const notes = [isLdtk ? "The first level of an LDtk project." : "A Tiled map."];

  function listWallChoices(): WallChoice[] {
    const [layers, ids] = [new Set<string>(), new Set<number>()];
    const read = ({ tiles, paintedTiles, objects }: MapCell): undefined => {
      for (const { layer } of [...tiles, ...paintedTiles, ...objects]) if (layer) layers.add(layer);
      for (const { id } of tiles) ids.add(id);
    };
    levelFrom(text, { file, read });
    return [...[...layers].sort(), ...(ids.size > MOST_TILE_CHOICES ? [] : [...ids].sort((a, b) => a - b))];
  }

  function report(role: string, cells: Cell[], how: string): Cell[] {
    notes.push(`${role}: ${cells.length} ${cells.length === 1 ? "cell" : "cells"}, ${how}.`);
    return cells;
  }

  function take(role: keyof typeof GUESSES, marked: Cell[], otherwise: string): Cell[] {
    if (marked.length > 0) return report(role, marked, "as the map marks them");
    for (const guess of GUESSES[role]) {
      const [cells, reasons] = [[] as Cell[], new Set<string>()];
      const read = (here: MapCell): undefined => {
        const [cell, reason] = [level.grid.cell(here.x, here.y), guess(here)];
        if (!reason || level.blocked[cell]) return;
        cells.push(cell);
        reasons.add(reason);
      };
      levelFrom(text, { file, read });
      if (cells.length > 0) return report(role, cells, `guessed from ${[...reasons].join(", ")}`);
    }
    notes.push(`${role}: none found, so ${otherwise}.`);
    return [];
  }

  const walls = [...level.blocked.keys()].filter((cell) => level.blocked[cell]);
  if (level.wallsFrom.length > 0) report("Walls", walls, `from ${level.wallsFrom.join(", ")}`);
  else notes.push("Walls: none found, so all the ground is free.");
  const spawns = take("Spawns", level.spawns, "one is put far from the exits");
  const exits = take("Exits", level.exits, "one is put far from the spawns");
  const reach = exits.some((exit) => level.blocked[exit]) ? 1 : 0;
  if (reach > 0) notes.push(`An exit is solid, so enemies have a reach of ${reach} and arrive beside it.`);
  return { level: { ...level, spawns, exits, reach }, notes, listWallChoices };
}
