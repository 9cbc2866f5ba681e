// Reads a Tiled or LDtk file that was not made with this library in mind, and says what it took for what.

import type { Cell, Level } from "mazefield";
import { levelFromLdtk } from "mazefield/ldtk";
import { levelFromTiled, type MapCell, type MapObject, type MapOptions, type MapTile } from "mazefield/tiled";

/** Why a cell may be a wall, a spawn or an exit; undefined if it is not. */
type Guess = (cell: MapCell) => string | undefined;

function wordsOn({ type, layer, properties, ...item }: MapTile | MapObject): [kind: string, word: string][] {
  const set = Object.keys(properties).filter((name) => properties[name] === true);
  return [
    ["name", "name" in item ? item.name : ""],
    ["type", type],
    ...set.map((name): [string, string] => ["property", name]),
    ["layer", layer],
  ];
}

function byWord(pattern: RegExp): Guess {
  return ({ tiles, objects }) => {
    const found = [...objects, ...tiles].flatMap(wordsOn).find(([, word]) => pattern.test(word));
    return found && `the ${found[0]} ${JSON.stringify(found[1])}`;
  };
}

const byShapes: Guess = ({ tiles }) => (tiles.some((tile) => tile.hasShapes) ? "collision shapes" : undefined);

/** For a map that marks none in the library's own words. The first guess that finds anything stands. */
const GUESSES = {
  Walls: [byWord(/(wall|collide|collider|collision|obstacle)s?[\W\d_]*$/i), byShapes],
  Spawns: [byWord(/spawn|start|entrance/i), byWord(/player/i)],
  Exits: [byWord(/exit|goal|finish/i)],
};

export const isEditorMap = (text: string): boolean => /^\s*[<{]/.test(text);

export function readEditorMap(text: string, file: MapOptions["file"]): Level {
  const isLdtk = /"(defs|layerInstances)"\s*:/.test(text);
  const levelFrom = isLdtk ? levelFromLdtk : levelFromTiled;
  const level = levelFrom(text, { file });
  console.log(isLdtk ? "The first level of an LDtk project." : "A Tiled map.");

  function take(role: keyof typeof GUESSES, marked: Cell[], otherwise: string, blocked?: Uint8Array): Cell[] {
    const report = (cells: Cell[], how: string): Cell[] => {
      console.log(`${role}: ${cells.length} ${cells.length === 1 ? "cell" : "cells"}, ${how}.`);
      return cells;
    };
    if (marked.length > 0) return report(marked, "as the map marks them");
    for (const guess of GUESSES[role]) {
      const [cells, reasons] = [[] as Cell[], new Set<string>()];
      const read = (here: MapCell): undefined => {
        const [cell, reason] = [level.grid.cell(here.x, here.y), guess(here)];
        if (!reason || blocked?.[cell]) return;
        cells.push(cell);
        reasons.add(reason);
      };
      levelFrom(text, { file, read });
      if (cells.length > 0) return report(cells, `guessed from ${[...reasons].join(", ")}`);
    }
    console.log(`${role}: none found, so ${otherwise}.`);
    return [];
  }

  const { blocked } = level;
  const walls = [...blocked.keys()].filter((cell) => blocked[cell]);
  for (const cell of take("Walls", walls, "all the ground is free")) blocked[cell] = 1;
  const spawns = take("Spawns", level.spawns, "one is put far from the exits", blocked);
  const exits = take("Exits", level.exits, "one is put far from the spawns", blocked);
  return { ...level, spawns, exits };
}
