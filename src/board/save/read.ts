import { integer, isRecord, oneOf, outOfRange, record, wrongType } from "../../core/arguments.js";
import { cellsSetIn } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import { Hexagons } from "../../core/grid/hex.js";
import { Squares } from "../../core/grid/square.js";
import type { Grid } from "../../core/grid/types.js";
import { readMaze } from "../../field/options.js";
import type { Solver } from "../../kernel/kernels.js";
import { MAIN, MAX_CHECKPOINTS, MAX_ROUTES, readRoute, readRoutes } from "../../routes/options.js";
import { readStrength } from "../change/options.js";
import { CellUse, usesOf } from "../map/build-mask.js";
import { type BoardState, MAX_STRENGTH } from "../state.js";
import type { RouteOptions } from "../types.js";
import { checksumOf, decodeBytes, decodeMask, NEWEST_FORMAT } from "./encoding.js";
import { readCrowd } from "./enemies.js";
import { type Json, readList, requireKeys } from "./json.js";
import { readLinks } from "./links.js";

const MISUSES: readonly [CellUse, string][] = [
  [CellUse.Exit, "an exit"],
  [CellUse.Wall, "a wall"],
  [CellUse.Spawn, "a spawn"],
  [CellUse.Checkpoint, "a checkpoint"],
];

/** The rules that format 4 added to every route, as a route of an earlier format would have them. */
const FORMAT_4_RULES: Json = { reachThroughWalls: true, spread: false };

/** For each format after the first, the parts that it added, as a board of an earlier format would have them. */
const ADDED_PARTS: readonly Json[] = [
  { checkpoints: [], bodySize: 1, reach: 0, breach: "never", highGround: null, strengths: null, routes: [] },
  { fences: [], portals: [] },
  FORMAT_4_RULES,
];

/** A save of any format as one of the newest. The new parts replace any keys of the same name that a game has added. */
function migrated(json: Json, format: number): Json {
  const newest: Json = Object.assign({}, json, ...ADDED_PARTS.slice(format - 1));
  if (format < 4) {
    const routes = readList("routes", newest.routes, MAX_ROUTES - 1);
    newest.routes = routes.map((route) => (isRecord(route) ? { ...(route as Json), ...FORMAT_4_RULES } : route));
  }
  return newest;
}

function readGrid(value: unknown): Grid {
  const json = record("grid", value);
  const kind = oneOf("grid.kind", json.kind, ["square", "hex"]);
  requireKeys("grid", json, ["cellSize", "origin", ...(kind === "hex" ? ["layout"] : ["diagonals", "diagonalCost"])]);
  // Not through the factories: a save opens even if its origin is further out than a new grid may have it.
  return new (kind === "hex" ? Hexagons : Squares)(json.width as number, json.height as number, json);
}

/** The options that a save holds in the same way for the main route and the others. They are checked later. */
function routeOptions(json: Json, size: number, label?: string): RouteOptions {
  const list = (key: string, longest: number) => readList(label ? `${label}.${key}` : key, json[key], longest);
  const ends = { spawns: list("spawns", size), exits: list("exits", size) };
  requireKeys(label ?? "it", json, ["bodySize", "reach", "reachThroughWalls", "breach", "spread"]);
  const { bodySize, reach, reachThroughWalls, breach, spread } = json;
  const checkpoints = list("checkpoints", MAX_CHECKPOINTS);
  return { ...ends, checkpoints, bodySize, reach, reachThroughWalls, breach, spread } as RouteOptions;
}

function furtherRoute(value: unknown, index: number, size: number): [string, RouteOptions] {
  const label = `routes[${index}]`;
  const json = record(label, value);
  if (typeof json.name !== "string") throw wrongType(`${label}.name`, "a string", json.name);
  const blocked = json.terrain === null ? undefined : decodeMask(`${label}.terrain`, json.terrain, size);
  const costs = json.costs === null ? undefined : decodeBytes(`${label}.costs`, json.costs, size);
  return [json.name, { ...routeOptions(json, size, label), blocked, costs }];
}

function readTowers(json: Json, size: number): Map<Cell, number> {
  const cells = cellsSetIn(decodeMask("towers", json.towers, size));
  const strengths = json.strengths === null ? undefined : decodeBytes("strengths", json.strengths, cells.length);
  return new Map(cells.map((cell, index) => [cell, readStrength(strengths?.[index] ?? MAX_STRENGTH)]));
}

/** A tower may stand on unbuildable ground, since an edit can make the ground so afterwards. */
function checkTowers(state: BoardState): void {
  const uses = usesOf(state);
  for (const cell of state.towers.keys()) {
    const misuse = uses[cell] !== 0 && MISUSES.find(([use]) => uses[cell] & use);
    if (misuse) throw new RangeError(`the tower on cell ${cell} is on ${misuse[1]}`);
  }
}

function readState(json: Json): BoardState {
  requireKeys("it", json, ["solver", "checksum"]);
  const grid = readGrid(json.grid);
  const { size } = grid;
  // The terrain comes first: its length vouches for the grid's size before anything that large is allocated.
  const blocked = decodeMask("terrain", json.terrain, size);
  const costs = json.costs === null ? undefined : decodeBytes("costs", json.costs, size);
  const { solver, ...terrain } = readMaze(grid, blocked, [], { costs, solver: json.solver as Solver });
  const main = readRoute(grid, MAIN, routeOptions(json, size), {
    exits: [],
    bodySize: 1,
    reach: 0,
    terrain,
  });
  const others = readList("routes", json.routes, MAX_ROUTES - 1);
  const routes = readRoutes(
    grid,
    main,
    Array.from(others, (route, index) => furtherRoute(route, index, size)),
  );
  const highGround = json.highGround === null ? [] : cellsSetIn(decodeMask("highGround", json.highGround, size));
  const sunken = highGround.find((cell) => blocked[cell] === 0);
  if (sunken !== undefined) throw new RangeError(`the high ground on cell ${sunken} is not a wall of the terrain`);
  const state = {
    grid,
    solver,
    routes,
    highGround,
    unbuildable: decodeMask("unbuildable", json.unbuildable, size),
    towers: readTowers(json, size),
    links: readLinks(json, grid),
    crowd: readCrowd(
      json,
      size,
      routes.map(({ name }) => name),
    ),
  };
  checkTowers(state);
  return state;
}

/** Reads a save and passes it to `build`, whose refusals then say that they are about a save too. */
export function openSave<T>(saved: unknown, build: (state: BoardState) => T): T {
  if (typeof saved === "string") throw wrongType("saved", "an object (pass the text through JSON.parse)", saved);
  const json = record("saved", saved);
  const format = integer("saved.format", json.format);
  if (format > NEWEST_FORMAT) {
    throw new RangeError(
      `the save has format ${format}, from a newer mazefield; this one reads up to format ${NEWEST_FORMAT}`,
    );
  }
  if (format < 1) throw outOfRange("saved.format", "1 or more", format);
  try {
    const state = readState(migrated(json, format));
    if (json.checksum === checksumOf(json)) return build(state);
    throw new RangeError("its checksum does not match, so it was edited or damaged after it was saved");
  } catch (error) {
    (error as Error).message = `the save cannot be loaded: ${(error as Error).message}`;
    throw error;
  }
}
