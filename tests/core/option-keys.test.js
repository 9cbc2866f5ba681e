import { hexGrid, levelFromRows, parseLevel, pathing, squareGrid } from "mazefield";
import { levelFromLdtk } from "mazefield/ldtk";
import { createPlanner } from "mazefield/planner";
import { levelFromTiled } from "mazefield/tiled";
import { afterEach, beforeEach, expect, it, vi } from "vitest";

const level = parseLevel("S...\n...E");
const board = () => pathing.createBoard(level);
const map = { width: 2, height: 1, tilewidth: 8, tileheight: 8, layers: [] };
const project = { defs: {}, defaultGridSize: 8, levels: [{ pxWid: 16, pxHei: 8, layerInstances: [] }] };
let warn;

beforeEach(() => {
  warn = vi.spyOn(console, "warn").mockImplementation(() => {});
});
afterEach(() => warn.mockRestore());

it.each([
  [/createBoard ignores "checkpoint".*"checkpoints"/, () => pathing.createBoard({ ...level, checkpoint: [1] })],
  [/createBoard ignores "diagonals".*squareGrid/, () => pathing.createBoard({ ...level, diagonals: false })],
  [/createBoard ignores "maxCost".*createField/, () => pathing.createBoard({ ...level, maxCost: 3 })],
  [/createBoard ignores "exit".*"exits"/, () => pathing.createBoard({ ...level, exit: 3 })],
  [/createBoard ignores "body_size".*"bodySize"/, () => pathing.createBoard({ ...level, body_size: 2 })],
  [/createField ignores "checkpoints".*createBoard/, () => pathing.createField({ ...level, checkpoints: [1] })],
  [/createBoard ignores "exitCosts".*createField/, () => pathing.createBoard({ ...level, exitCosts: [3] })],
  [/createField ignores "maxcost".*"maxCost"/, () => pathing.createField({ ...level, maxcost: 1 })],
  [/mazeField ignores "bodySize".*createField/, () => pathing.mazeField(level.grid, level.blocked, 0, { bodySize: 2 })],
  [/findPath ignores "closets".*"closest"/, () => board().field.findPath(0, 1, { closets: true })],
  [/crowd.add ignores "bodySize".*route/, () => board().crowd.add({ cell: 0, speed: 1, bodySize: 2 })],
  [/crowd.add ignores "form".*"from"/, () => board().crowd.add({ cell: 0, speed: 1, form: { x: 0, y: 0 } })],
  [/crowd.move ignores "speed".*setSpeed/, () => board().crowd.move(1, { speed: 2 })],
  [/crowd.within ignores "prefer".*target/, () => board().crowd.within(0, 0, 1, { prefer: "last" })],
  [/crowd.target ignores "prefers".*"prefer"/, () => board().crowd.target(0, 0, 1, { prefers: "last" })],
  [/check ignores "crowd".*placeable/, () => board().check(1, { crowd: false })],
  [/place ignores "width".*grid.rect/, () => board().place(1, { width: 2 })],
  [/preview ignores "strenght".*"strength"/, () => board().preview(1, { strenght: 2 })],
  [/placeable ignores "heigth".*"height"/, () => board().placeable({ heigth: 2 })],
  [/gains ignores "enemies".*placeable/, () => board().gains({ enemies: [1] })],
  [/createPlanner ignores "mesure".*"measure"/, () => createPlanner(board(), { towers: 1, mesure: "shortest" })],
  [/squareGrid ignores "layout".*hexGrid/, () => squareGrid(2, 2, { layout: "odd-r" })],
  [/hexGrid ignores "diagonals".*squareGrid/, () => hexGrid(2, 2, { diagonals: false })],
  [/parseLevel ignores "diagonal".*"diagonals"/, () => parseLevel("SE", { diagonal: false })],
  [/levelFromRows ignores "reach".*createField/, () => levelFromRows([[0]], { reach: 1 })],
  [/levelFromTiled ignores "wall".*"walls"/, () => levelFromTiled(map, { wall: "Rocks" })],
  [/levelFromTiled ignores "level".*LDtk/, () => levelFromTiled(map, { level: "One" })],
  [/levelFromTiled ignores "cellSize".*toMap/, () => levelFromTiled(map, { cellSize: 1 })],
  [/levelFromLdtk ignores "levels".*"level"/, () => levelFromLdtk(project, { levels: "One" })],
  [/levelFromLdtk ignores "reach".*createField/, () => levelFromLdtk(project, { reach: 1 })],
])("warns once that %s", (message, call) => {
  call();
  call();
  expect(warn.mock.calls).toEqual([[expect.stringMatching(message)]]);
});

it("still does what the release did", () => {
  expect(pathing.createBoard({ ...level, diagonalCost: 2 }).toJSON()).toEqual(board().toJSON());
  expect(warn).toHaveBeenCalledOnce();
});

it("warns of a key that comes late, or that was undefined before", () => {
  const game = board();
  for (let call = 0; call < 1000; call++) game.preview(1, { enemies: [], height: undefined });
  expect(warn).not.toHaveBeenCalled();
  game.preview(1, { enemies: [], height: 2 });
  expect(warn).toHaveBeenCalledOnce();
});

it("says nothing of a spread level or a game's own keys", () => {
  const own = { name: "pass", hp: 3, id: 7, kind: "boss", x: 1, y: 2, toString: 1 };
  pathing.createField({ ...level, ...own, width: 4 });
  pathing.mazeField(level.grid, level.blocked, level.exits, { ...level, ...own });
  const game = pathing.createBoard({ ...level, ...own, height: 2, spawn: level.spawns });
  game.crowd.add({ ...own, cell: 0, speed: 1, seed: 5, log: [] });
  game.check(1, { ...own, strength: 9 });
  game.field.findPath(0, 1, 2);
  for (const read of [levelFromTiled(map, own), levelFromLdtk(project, own)]) {
    pathing.createField(read);
    pathing.createBoard({ ...read, spawns: [0], exits: [1] });
  }
  expect(warn).not.toHaveBeenCalled();
});
