import { type Cell, type Level, parseLevel, pathing } from "mazefield";
import { farthestFrom } from "../../ends.js";

const MAX_BYTES = 8 * 2 ** 20;
const MAX_SIDE = 1024;

/** A free cell in the largest area that a few samples land in, so that a stray pocket is not taken for the map. */
function mainlandCell({ grid, blocked }: Level): Cell {
  const free = Int32Array.from(blocked.keys()).filter((cell) => !blocked[cell]);
  if (free.length === 0) throw new RangeError("this level has no free cell");
  const samples = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => {
    const cell = free[Math.floor(share * free.length)];
    return { cell, area: pathing.mazeField(grid, blocked, cell).filter(Number.isFinite).length };
  });
  return samples.reduce((best, sample) => (sample.area > best.area ? sample : best)).cell;
}

/** Moving AI maps have neither spawns nor exits. Those that are missing go as far as can be from the others. */
function withEnds(level: Level): Level {
  let { spawns, exits } = level;
  if (exits.length === 0) {
    exits = [farthestFrom(spawns.length > 0 ? spawns : [mainlandCell(level)], level)];
  }
  if (spawns.length === 0) spawns = [farthestFrom(exits, level)];
  if (spawns.every((spawn) => exits.includes(spawn))) {
    throw new RangeError("this level has no room for a route from a spawn (S) to an exit (E)");
  }
  return { ...level, spawns, exits };
}

/** Rejects, with a message fit to show, if the file is no level. */
export async function readLevelFile(file: File): Promise<Level> {
  if (file.size > MAX_BYTES) throw new RangeError(`the demo reads files of up to ${MAX_BYTES / 2 ** 20} MiB`);
  const level = parseLevel(await file.text());
  const { width, height } = level.grid;
  if (Math.max(width, height) > MAX_SIDE) {
    throw new RangeError(`the demo shows up to ${MAX_SIDE} x ${MAX_SIDE} cells; this level is ${width} x ${height}`);
  }
  return withEnds(level);
}
