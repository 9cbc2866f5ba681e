import { describe, integer, oneOf, outOfRange, record, wrongType } from "../../core/arguments.js";
import { cellsSetIn } from "../../core/cell-arrays.js";
import type { Cell } from "../../core/cells.js";
import { Hexagons } from "../../core/grid/hex.js";
import { Squares } from "../../core/grid/square.js";
import type { Grid } from "../../core/grid/types.js";
import { readMaze } from "../../field/options.js";
import type { Solver } from "../../kernel/kernels.js";
import { NO_LINK_EDIT } from "../../layers/link-edit.js";
import { MAIN, MAX_CHECKPOINTS, MAX_ROUTES, readRoute, readRoutes } from "../../routes/options.js";
import { CellUse, usesOf } from "../placement/build-mask.js";
import { readStrength } from "../placement/options.js";
import { type BoardState, MAX_STRENGTH } from "../state.js";
import type { RouteOptions } from "../types.js";
import { checksumOf, decodeBytes, decodeMask, format3Part, NEWEST_FORMAT } from "./encoding.js";
import { readCrowd } from "./enemies.js";
import { type Json, readList, requireKeys } from "./json.js";
import { readLinks } from "./links.js";

const MISUSES: readonly [CellUse, string][] = [
  [CellUse.Exit, "an exit"],
  [CellUse.Wall, "a wall"],
  [CellUse.Unbuildable, "unbuildable ground"],
  [CellUse.Spawn, "a spawn"],
  [CellUse.Checkpoint, "a checkpoint"],
];

function readGrid(value: unknown): Grid {
  const json = record("grid", value);
  const kind = oneOf("grid.kind", json.kind, ["square", "hex"]);
  requireKeys("grid", json, ["cellSize", "origin", ...(kind === "hex" ? ["layout"] : ["diagonals", "diagonalCost"])]);
  // Not through the factories: a save opens even if its origin is further out than a new grid may have it.
  return new (kind === "hex" ? Hexagons : Squares)(json.width as number, json.height as number, json);
}

/** The options that a save holds in the same way for the main route and the others. They are checked later. */
function routeOptions(json: Json, format: number, size: number, label?: string): RouteOptions {
  const list = (key: string, longest: number) => readList(label ? `${label}.${key}` : key, json[key], longest);
  const ends = { spawns: list("spawns", size), exits: list("exits", size) };
  if (format === 1) return ends as RouteOptions;
  requireKeys(label ?? "it", json, ["bodySize", "reach", "breach"]);
  const { bodySize, reach, breach } = json;
  const checkpoints = list("checkpoints", MAX_CHECKPOINTS);
  return { ...ends, checkpoints, bodySize, reach, breach } as RouteOptions;
}

function furtherRoute(value: unknown, index: number, size: number): [string, RouteOptions] {
  const label = `routes[${index}]`;
  const json = record(label, value);
  if (typeof json.name !== "string") throw wrongType(`${label}.name`, "a string", json.name);
  const blocked = json.terrain === null ? undefined : decodeMask(`${label}.terrain`, json.terrain, size);
  const costs = json.costs === null ? undefined : decodeBytes(`${label}.costs`, json.costs, size);
  return [json.name, { ...routeOptions(json, 2, size, label), blocked, costs }];
}

function readTowers(json: Json, format: number, size: number): Map<Cell, number> {
  const cells = cellsSetIn(decodeMask("towers", json.towers, size));
  const strengths = format === 1 ? undefined : decodeBytes("strengths", json.strengths, cells.length);
  return new Map(cells.map((cell, index) => [cell, readStrength(strengths?.[index] ?? MAX_STRENGTH)]));
}

/** An edit can make the ground under a tower unbuildable, and format 3 is the first that allows for that. */
function checkTowers(state: BoardState, format: number): void {
  const uses = usesOf(state);
  const misuses = MISUSES.filter(([use]) => format < 3 || use !== CellUse.Unbuildable);
  for (const cell of state.towers.keys()) {
    const misuse = uses[cell] !== 0 && misuses.find(([use]) => uses[cell] & use);
    if (misuse) throw new RangeError(`the tower on cell ${cell} is on ${misuse[1]}`);
  }
}

function readState(json: Json, format: number): BoardState {
  requireKeys("it", json, ["solver", "checksum"]);
  const grid = readGrid(json.grid);
  const { size } = grid;
  // The terrain comes first: its length vouches for the grid's size before anything that large is allocated.
  const blocked = decodeMask("terrain", json.terrain, size);
  const costs = json.costs === null ? undefined : decodeBytes("costs", json.costs, size);
  const { solver, ...terrain } = readMaze(grid, blocked, [], { costs, solver: json.solver as Solver });
  const main = readRoute(grid, MAIN, routeOptions(json, format, size), {
    exits: [],
    bodySize: 1,
    reach: 0,
    terrain,
  });
  const others = format === 1 ? [] : readList("routes", json.routes, MAX_ROUTES - 1);
  const routes = readRoutes(
    grid,
    main,
    Array.from(others, (route, index) => furtherRoute(route, index, size)),
  );
  const tooNew = format < 3 && routes.find(format3Part);
  if (tooNew)
    throw new RangeError(
      `route ${describe(tooNew.name)} has ${format3Part(tooNew)}, which format ${format} cannot hold`,
    );
  const highGround = format === 1 ? [] : cellsSetIn(decodeMask("highGround", json.highGround, size));
  const sunken = highGround.find((cell) => blocked[cell] === 0);
  if (sunken !== undefined) throw new RangeError(`the high ground on cell ${sunken} is not a wall of the terrain`);
  const state = {
    grid,
    solver,
    routes,
    highGround,
    unbuildable: decodeMask("unbuildable", json.unbuildable, size),
    towers: readTowers(json, format, size),
    links: format < 3 ? NO_LINK_EDIT : readLinks(json, grid),
    crowd: readCrowd(
      json,
      format,
      size,
      routes.map(({ name }) => name),
    ),
  };
  checkTowers(state, format);
  if (json.checksum !== checksumOf(json)) {
    throw new RangeError("its checksum does not match, so it was edited or damaged after it was saved");
  }
  return state;
}

export function readSave(saved: unknown): BoardState {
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
    return readState(json, format);
  } catch (error) {
    (error as Error).message = `the save cannot be loaded: ${(error as Error).message}`;
    throw error;
  }
}
