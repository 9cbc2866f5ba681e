// Reads a Tiled or LDtk file that was not made with this library in mind, and says what it took for what.

import type { Cell, Grid } from "mazefield";
import { levelFromLdtk } from "mazefield/ldtk";
import {
  levelFromTiled,
  type MapCell,
  type MapLevel,
  type MapObject,
  type MapOptions,
  type MapTile,
} from "mazefield/tiled";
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

/** The words that may stand beside "spawn" or "exit". Any other says that something else is meant, as in `CameraStart`. */
const QUALIFIER = new RegExp(
  "^([a-z]|(enemy|enemie|creep|mob|monster|minion|zombie|unit|boss|wave|player|hero|level|map|path|road|lane|route|" +
    "point|pos|position|location|marker|zone|area|tile|cell|gate|door|portal|flag|line|main|is|ground|air|" +
    "north|south|east|west|left|right|top|bottom|red|green|blue)s?)$",
);

function isNameFor(role: RegExp, name: string): boolean {
  // A name in one case, such as "playerstart", has no other sign of where its words part.
  const spaced = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(role, " = ");
  return spaced.includes(" = ") && (spaced.match(/[a-z]+/g) ?? []).every((word) => QUALIFIER.test(word));
}

function byWord(role: RegExp): Guess {
  // One tile or object may be on every cell of the map, so its words are searched only once.
  const reasons = new WeakMap<MapTile | MapObject, string>();
  function reasonFor(item: MapTile | MapObject): string {
    let reason = reasons.get(item);
    if (reason === undefined) {
      const found = wordsOn(item).find(([, word]) => isNameFor(role, word));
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
  Spawns: [byWord(/(spawn(er|ing)?|start(ing)?|entrance)s?/g), byWord(/players?/g)],
  Exits: [byWord(/(exit|goal|finish)s?/g)],
};

export const isEditorMap = (text: string): boolean => /^\s*[<{]/.test(text);

/** A layer by its name, or a tile by its id. */
export type WallChoice = string | number;

/** A map with more kinds of tile than this is scenery, whose walls are no single tile. */
const MOST_TILE_CHOICES = 32;

/** What the user says the walls are, in place of the map's own words and of any guess. */
export type WallOptions = Pick<MapOptions, "walls" | "walkable">;

/** A map that is sound, but that needs other `WallOptions` to be played. */
export class UnclearWalls extends RangeError {
  readonly wallChoices: readonly WallChoice[];

  constructor(problem: string, wallChoices: readonly WallChoice[]) {
    super(problem);
    this.wallChoices = wallChoices;
  }
}

export interface EditorMapOptions extends WallOptions {
  readonly file: MapOptions["file"];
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

export function readEditorMap(text: string, { file, checkGrid, ...chosen }: EditorMapOptions): EditorMap {
  const isLdtk = /"(defs|layerInstances)"\s*:/.test(text);
  const levelFrom = isLdtk ? levelFromLdtk : levelFromTiled;
  const level = readWithWalls();
  checkGrid?.(level.grid);
  const notes = [isLdtk ? "The first level of an LDtk project." : "A Tiled map."];

  function readWithWalls(): MapLevel {
    try {
      return levelFrom(text, { file, ...chosen });
    } catch (error) {
      // If the map reads as open ground, only its walls were at fault. The advice on options is for programmers.
      const { grid } = levelFrom(text, { file, walls: [] });
      checkGrid?.(grid);
      throw new UnclearWalls((error as Error).message.replace(/\. Pass .*$/, ""), listWallChoices());
    }
  }

  function listWallChoices(): WallChoice[] {
    const [layers, ids] = [new Set<string>(), new Set<number>()];
    // An id in an LDtk project means a painted tile only if there is no IntGrid layer.
    const isPaintedOnly = isLdtk && !/"__type"\s*:\s*"IntGrid"/.test(text);
    const read = ({ tiles, paintedTiles, objects }: MapCell): undefined => {
      for (const { layer } of [...tiles, ...paintedTiles, ...objects]) if (layer) layers.add(layer);
      for (const { id } of isPaintedOnly ? paintedTiles : tiles) ids.add(id);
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
    const underWalls = new Set<Cell>();
    for (const guess of GUESSES[role]) {
      const [cells, reasons] = [[] as Cell[], new Set<string>()];
      const read = (here: MapCell): undefined => {
        const [cell, reason] = [level.grid.cell(here.x, here.y), guess(here)];
        if (reason && level.blocked[cell]) underWalls.add(cell);
        if (!reason || level.blocked[cell]) return;
        cells.push(cell);
        reasons.add(reason);
      };
      levelFrom(text, { file, read });
      const leftOut = underWalls.size > 0 ? `, without ${underWalls.size} under the walls` : "";
      if (cells.length > 0) return report(role, cells, `guessed from ${[...reasons].join(", ")}${leftOut}`);
    }
    const found = underWalls.size > 0 ? `${underWalls.size} found, but under the walls` : "none found";
    notes.push(`${role}: ${found}, so ${otherwise}.`);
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
