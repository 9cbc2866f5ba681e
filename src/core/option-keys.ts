/** The keys of each released call's options, and what to say of those that belong to another call. */

import { advise, OptionKeys } from "./stray-keys.js";

const WORLD = ["cellSize", "origin"];
const SQUARE = ["diagonals", "diagonalCost"];
const GRID = [...WORLD, ...SQUARE, "layout"];
const SOLVE = ["costs", "solver"];
const MOVER = ["bodySize", "reach"];
const LINKS = ["fences", "portals"];
const FIELD = ["grid", "exits", "blocked", ...SOLVE, ...MOVER, ...LINKS];
const ROUTES = ["checkpoints", "breach", "routes"];
export const PLACE_KEYS = ["enemies", "enemiesByRoute", "displace"];
const RECT = ["width", "height"];

const FOR_GRID = advise(GRID, "Pass it to squareGrid or hexGrid, or to the level's reader.");
const FOR_MOVER = advise([...MOVER, ...LINKS], "Pass it to createField or createBoard.");
const FOR_FIELD = {
  maxCost: "Only createField takes a limit.",
  exitCosts: "Only createField takes costs for its exits.",
};
const FOR_BOARD = advise(ROUTES, "Pass it to createBoard.");
export const FOR_MAZE = { ...FOR_MOVER, ...FOR_FIELD, ...FOR_BOARD };
const FOR_ROUTE = advise(
  [...MOVER, "checkpoints", "breach"],
  'Give it to a route in createBoard, and pass that "route".',
);
const FOR_FOOTPRINT = {
  ...advise(RECT, "Pass all of the tower's cells, as grid.rect gives them."),
  crowd: "The crowd always counts here; only placeable can leave it out.",
};
const FOR_QUERY = advise(["route", "leg"], 'Check it with crowd.get, in "where".');

export const OPTIONS = {
  squareGrid: new OptionKeys("squareGrid", [...WORLD, ...SQUARE], { ...FOR_MAZE, layout: "Use hexGrid for hexagons." }),
  hexGrid: new OptionKeys("hexGrid", [...WORLD, "layout"], {
    ...FOR_MAZE,
    ...advise(SQUARE, "Hexagons have no diagonals; use squareGrid for those."),
  }),
  parseLevel: new OptionKeys("parseLevel", GRID, { ...FOR_MAZE, read: "Use levelFromRows for tiles of your own." }),
  levelFromRows: new OptionKeys("levelFromRows", [...GRID, "read"], FOR_MAZE),
  mazeField: new OptionKeys("mazeField", SOLVE, { ...FOR_GRID, ...FOR_MAZE }),
  createField: new OptionKeys("createField", [...FIELD, "maxCost", "exitCosts"], { ...FOR_GRID, ...FOR_BOARD }),
  findPath: new OptionKeys("findPath", ["closest", "fewestTurns"], { ...FOR_GRID, ...FOR_MAZE }),
  createBoard: new OptionKeys("createBoard", [...FIELD, ...ROUTES, "spawns", "highGround", "unbuildable"], {
    ...FOR_GRID,
    ...FOR_FIELD,
    towers: "Build towers with board.place.",
  }),
  // `check` takes the options of `place`, since a strength cannot change a verdict.
  check: new OptionKeys("check", [...PLACE_KEYS, "strength"], FOR_FOOTPRINT),
  preview: new OptionKeys("preview", [...PLACE_KEYS, "strength"], FOR_FOOTPRINT),
  place: new OptionKeys("place", [...PLACE_KEYS, "strength"], FOR_FOOTPRINT),
  placeable: new OptionKeys("placeable", [...PLACE_KEYS, ...RECT, "crowd"]),
  gains: new OptionKeys(
    "gains",
    [...RECT, "strength"],
    advise(PLACE_KEYS, "Mask the gains with placeable, which takes it."),
  ),
  createPlanner: new OptionKeys(
    "createPlanner",
    ["towers", ...RECT, "measure", "seed"],
    advise(PLACE_KEYS, "A plan takes no notice of enemies."),
  ),
  add: new OptionKeys("crowd.add", ["cell", "speed", "flying", "route", "leg", "from"], FOR_ROUTE),
  move: new OptionKeys("crowd.move", ["cell", "route", "leg"], {
    ...FOR_ROUTE,
    speed: "Use crowd.setSpeed.",
    ...advise(["flying", "from"], "Remove the enemy, and pass it to crowd.add."),
  }),
  within: new OptionKeys("crowd.within", ["flying", "where"], {
    ...FOR_QUERY,
    ...advise(["prefer", "keep"], "Use crowd.target to choose one."),
  }),
  target: new OptionKeys("crowd.target", ["flying", "prefer", "where", "keep"], FOR_QUERY),
};
