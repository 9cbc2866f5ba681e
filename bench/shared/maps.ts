import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type Cell, type Grid, type Level, parseLevel, squareGrid, wasm } from "mazefield";
import { withEnds } from "../../examples/ends.js";
import { type Random, seeded } from "./random.js";

/** An 8-way map of walls with one spawn and one exit. */
export interface BenchMap {
  readonly grid: Grid;
  readonly blocked: Uint8Array;
  readonly spawns: [Cell];
  readonly exits: [Cell];
  /** The cells that have a way to the exit. */
  readonly reachable: Int32Array;
  /** The route from the spawn, without its two ends. */
  readonly lane: Cell[];
}

/** The part of a map that `createField` and `createBoard` take. */
export const levelOf = ({ grid, blocked, spawns, exits }: BenchMap) => ({ grid, blocked, spawns, exits });

/** A map that is made only when a row needs it. */
export interface MapSource {
  readonly kind: SeededKind | "real";
  readonly name: string;
  load(): BenchMap;
}

export type Size = readonly [width: number, height: number];
export type SeededKind = keyof typeof WALL_RULES;

/** As the peers and the Moving AI benchmarks have it. */
const RULES = { diagonalCost: Math.SQRT2 };

const WALL_RULES = {
  open: () => false,
  random: (_x: number, _y: number, _width: number, random: Random) => random.below(5) === 0,
  /** Corridors three cells high, joined at alternate ends. */
  serpentine: (x: number, y: number, width: number) => y % 4 === 3 && (y % 8 === 3 ? x < width - 3 : x >= 3),
};

function survey(level: Level): BenchMap {
  const { grid, blocked, spawns, exits } = withEnds(level);
  const field = wasm.createField({ grid, blocked, exits });
  const reachable = new Int32Array(grid.size).map((_, cell) => cell).filter((cell) => field.distances[cell] < Infinity);
  return { grid, blocked, spawns: [spawns[0]], exits: [exits[0]], reachable, lane: field.path(spawns[0]).slice(1, -1) };
}

export function seededMap(kind: SeededKind, [width, height]: Size): MapSource {
  const load = (): BenchMap => {
    const grid = squareGrid(width, height, RULES);
    const random = seeded(grid.size);
    const isWall = WALL_RULES[kind];
    const blocked = new Uint8Array(grid.size).map((_, cell) =>
      Number(isWall(cell % width, Math.floor(cell / width), width, random)),
    );
    const costs = new Uint8Array(grid.size).fill(1);
    return survey({ grid, blocked, costs, spawns: [], exits: [], unbuildable: new Uint8Array(grid.size) });
  };
  return { kind, name: `${kind} ${width}x${height}`, load };
}

/** The Moving AI maps in the folder that MAZEFIELD_MAPS names; none if it is unset. */
export function realMaps(): MapSource[] {
  const folder = process.env.MAZEFIELD_MAPS;
  if (!folder) return [];
  return readdirSync(folder)
    .filter((file) => file.endsWith(".map"))
    .sort()
    .map((file) => ({
      kind: "real",
      name: basename(file, ".map"),
      load: () => survey(parseLevel(readFileSync(join(folder, file), "utf8"), RULES)),
    }));
}
