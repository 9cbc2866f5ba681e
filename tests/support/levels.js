import { parseLevel } from "mazefield";
import { OracleBoard } from "../oracle/board.js";
import { solve } from "../oracle/field.js";
import { geometryOf } from "../oracle/geometry.js";
import { OracleRoute } from "../oracle/route.js";

/** A level from one line, in which `/` parts the rows. */
export function level(rows, options) {
  return parseLevel(rows.replaceAll("/", "\n"), options);
}

export function randomCells(random, size, count) {
  return Array.from({ length: count }, () => random.below(size));
}

/** A level that a board accepts. Some exits may be closed, and some areas cut off or with an exit of their own. */
export function randomLevel(random, grid, wallChance = random.pick([0, 0.1, 0.2, 0.35])) {
  const layer = (value) => Uint8Array.from({ length: grid.size }, value);
  const highestCost = random.pick([1, 1, 3, 255]);
  const blocked = layer(() => random.chance(wallChance));
  const costs = layer(() => (random.chance(0.3) ? random.between(1, highestCost) : 1));
  const unbuildable = layer(() => random.chance(0.04));
  const exits = [...new Set(randomCells(random, grid.size, random.pick([1, 1, 2, 3, 6])))];
  blocked[random.pick(exits)] = 0;
  const geometry = geometryOf(grid);
  const { distances } = solve(geometry, blocked, costs, exits);
  const connected = geometry.cells.filter((cell) => distances[cell] !== Infinity);
  const farthest = connected.reduce((a, b) => (distances[b] > distances[a] ? b : a));
  const others = Array.from({ length: random.below(4) }, () => random.pick(connected));
  const spawns = [...new Set([...others, farthest])];
  return { grid, blocked, costs, unbuildable, exits, spawns };
}

/** Walkable options for a route on this terrain, or undefined if the dice gave none. */
function randomRoute(random, geometry, isHex, terrain) {
  const size = geometry.cells.length;
  const route = {
    exits: [...new Set(randomCells(random, size, random.pick([1, 1, 2, 3])))],
    bodySize: random.pick(isHex ? [1, 1, 3] : [1, 1, 2, 2, 3]),
    reach: random.pick([0, 0, 0, 0.5, 1, 1, 1.5, Math.sqrt(3), 2, 3.2]),
    reachThroughWalls: random.chance(0.2),
    breach: random.pick(["never", "never", "never", "when-sealed", "when-cheaper"]),
  };
  const [{ field }] = new OracleRoute(geometry, "", { ...terrain, ...route, spawns: [] }).legsWith(new Map());
  const connected = geometry.cells.filter((cell) => field.distances[cell] !== Infinity);
  if (connected.length === 0) return undefined;
  const anyOf = (count) => Array.from({ length: count }, () => random.pick(connected));
  Object.assign(route, {
    spawns: [...new Set(anyOf(random.pick([1, 1, 3])))],
    checkpoints: anyOf(random.pick([0, 0, 1, 3])),
  });
  const trial = new OracleRoute(geometry, "", { ...terrain, ...route });
  const legs = trial.legsWith(new Map());
  return route.spawns.every((spawn) => trial.laneFrom(spawn, 0, new Map(), legs)) ? route : undefined;
}

/** A board's options that mix checkpoints, routes, bodies, reach, high ground and breaching. */
export function randomRoutedLevel(random, grid) {
  const geometry = geometryOf(grid);
  const ground = () => randomLevel(random, grid, random.pick([0, 0.05, 0.12, 0.25]));
  while (true) {
    const { blocked, costs, unbuildable } = ground();
    const highGround = blocked.map((wall) => random.chance(wall ? 0.3 : 0.02));
    const terrain = { blocked: blocked.map((wall, cell) => wall | highGround[cell]), costs };
    const main = randomRoute(random, geometry, grid.kind === "hex", terrain);
    if (!main) continue;
    const routes = {};
    for (const name of ["b", "a", "c"].slice(0, random.below(4))) {
      const other = ground();
      const own = {
        ...(random.chance(0.3) && { blocked: other.blocked }),
        ...(random.chance(0.3) && { costs: other.costs }),
      };
      const route = randomRoute(random, geometry, grid.kind === "hex", { ...terrain, ...own });
      // Some share the main route's fields.
      if (random.chance(0.2)) routes[name] = { spawns: [main.checkpoints[0] ?? main.spawns[0]] };
      else if (route) routes[name] = { ...route, ...own };
    }
    return { grid, blocked, costs, unbuildable, highGround, ...main, routes };
  }
}

/** Some offsets, which may be apart, repeat, and leave out the anchor itself. */
export function randomShape(random, extent = random.pick([1, 1, 2, 4])) {
  const offset = () => random.between(-extent, extent);
  return Array.from({ length: random.between(1, 5) }, () => ({ x: offset(), y: offset() }));
}

/** A board's options, with areas for checkpoints, and routes that spread. Areas may be scattered, and hold walls. */
export function withRandomAreas(random, options) {
  const { cells, rect } = geometryOf(options.grid);
  const area = () =>
    random.chance(0.3)
      ? randomCells(random, cells.length, random.between(1, 4))
      : rect(random.pick(cells), random.between(1, 3), random.between(1, 3)).filter((cell) => cell >= 0);
  const changed = (route) => ({
    ...route,
    ...(random.chance(0.7) && { spread: random.chance(0.6) }),
    checkpoints: Array.from({ length: random.pick([0, 1, 1, 2, 3]) }, area),
  });
  const isOpen = (level) => new OracleBoard(level).routes.every((route) => route.isOpen());
  let level = options;
  for (const name of ["main", ...Object.keys(options.routes ?? {})]) {
    for (let tries = 0, before = level; tries < 8 && level === before; tries++) {
      const tried =
        name === "main"
          ? changed(level)
          : { ...level, routes: { ...level.routes, [name]: changed(level.routes[name]) } };
      if (isOpen(tried)) level = tried;
    }
  }
  return level;
}
