import { hexGrid, levelFromRows, parseLevel, pathing, squareGrid } from "mazefield";
import { levelFromLdtk } from "mazefield/ldtk";
import { createPlanner } from "mazefield/planner";
import { levelFromTiled } from "mazefield/tiled";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

const level = parseLevel("S...\n...E");
const board = () => pathing.createBoard(level);
const map = { width: 2, height: 1, tilewidth: 8, tileheight: 8, layers: [] };
const project = { defs: {}, defaultGridSize: 8, levels: [{ pxWid: 16, pxHei: 8, layerInstances: [] }] };

it.each([
  ["createBoard", "checkpoint", () => pathing.createBoard({ ...level, checkpoint: [1] })],
  ["createBoard", "diagonals", () => pathing.createBoard({ ...level, diagonals: false })],
  ["createBoard", "maxCost", () => pathing.createBoard({ ...level, maxCost: 3 })],
  ["createBoard", "exit", () => pathing.createBoard({ ...level, exit: 3 })],
  ["createBoard", "body_size", () => pathing.createBoard({ ...level, body_size: 2 })],
  ["createField", "checkpoints", () => pathing.createField({ ...level, checkpoints: [1] })],
  ["createBoard", "exitCosts", () => pathing.createBoard({ ...level, exitCosts: [3] })],
  ["createField", "maxcost", () => pathing.createField({ ...level, maxcost: 1 })],
  ["mazeField", "bodySize", () => pathing.mazeField(level.grid, level.blocked, 0, { bodySize: 2 })],
  ["findPath", "closets", () => board().field.findPath(0, 1, { closets: true })],
  ["crowd.add", "bodySize", () => board().crowd.add({ cell: 0, speed: 1, bodySize: 2 })],
  ["crowd.add", "form", () => board().crowd.add({ cell: 0, speed: 1, form: { x: 0, y: 0 } })],
  ["crowd.move", "speed", () => board().crowd.move(1, { speed: 2 })],
  ["crowd.within", "prefer", () => board().crowd.within(0, 0, 1, { prefer: "last" })],
  ["crowd.target", "prefers", () => board().crowd.target(0, 0, 1, { prefers: "last" })],
  ["check", "crowd", () => board().check(1, { crowd: false })],
  ["place", "width", () => board().place(1, { width: 2 })],
  ["preview", "strenght", () => board().preview(1, { strenght: 2 })],
  ["placeable", "heigth", () => board().placeable({ heigth: 2 })],
  ["gains", "enemies", () => board().gains({ enemies: [1] })],
  ["createPlanner", "mesure", () => createPlanner(board(), { towers: 1, mesure: "shortest" })],
  ["squareGrid", "layout", () => squareGrid(2, 2, { layout: "odd-r" })],
  ["hexGrid", "diagonals", () => hexGrid(2, 2, { diagonals: false })],
  ["parseLevel", "diagonal", () => parseLevel("SE", { diagonal: false })],
  ["levelFromRows", "reach", () => levelFromRows([[0]], { reach: 1 })],
  ["levelFromTiled", "wall", () => levelFromTiled(map, { wall: "Rocks" })],
  ["levelFromTiled", "level", () => levelFromTiled(map, { level: "One" })],
  ["levelFromTiled", "cellSize", () => levelFromTiled(map, { cellSize: 1 })],
  ["levelFromLdtk", "levels", () => levelFromLdtk(project, { levels: "One" })],
  ["levelFromLdtk", "reach", () => levelFromLdtk(project, { reach: 1 })],
  ["place", "enemy", () => board().place(2, { enemy: [2] })],
  ["apply", "width", () => board().apply({ place: 2 }, { width: 2 })],
  ["check", "plaec", () => board().check({ plaec: 2 })],
  ["check", "hp", () => board().check({ place: 2, hp: 3 })],
  ["createBoard", "waypoints", () => pathing.createBoard({ ...level, waypoints: [1] })],
  ["createField", "field", () => pathing.createField({ ...board() })],
  ["createField", "distances", () => pathing.createField({ ...board().field })],
  ["crowd.add", "hp", () => board().crowd.add({ cell: 0, speed: 1, hp: 3 })],
  ["crowd.move", "x", () => board().crowd.move(1, { x: 1, y: 0 })],
])("%s throws on the key %s, and lists those that it takes", (_, key, call) => {
  expectError(call, RangeError, new RegExp(`^each key of \\w+ must be one of ("\\w+", )+"\\w+"; got "${key}"$`));
});

it("options that would pass as empty are refused", () => {
  for (const options of [new Map([["enemies", [2]]]), new Set([2]), Promise.resolve({ enemies: [2] })]) {
    expectError(() => board().place(2, options), TypeError, /^options must be a plain object/);
  }
});

it("any level may be spread into createField and createBoard", () => {
  for (const read of [level, levelFromRows([[0, 0]]), levelFromTiled(map), levelFromLdtk(project)]) {
    expect(pathing.createField({ ...read, exits: 1 }).distances[0]).toBe(1);
    expect(pathing.createBoard({ ...read, spawns: 0, exits: 1 }).lanes[0].cost).toBe(1);
  }
});

it("a point and a save may have keys of the game's own", () => {
  const game = pathing.loadBoard({ ...board().toJSON(), cash: 3 });
  const sprite = { x: 0.5, y: 0.5, hp: 3 };
  expect([game.sees(sprite, sprite), game.crowd.add({ cell: 0, speed: 1, from: sprite })]).toEqual([true, 1]);
});
