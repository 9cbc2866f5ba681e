import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROCK, useDemo } from "../support/demo.js";
import { ROOT } from "../support/site.js";

const start = useDemo();
const MARSH_ROCKS = ["2,0", "2,1", "2,2", "5,2", "5,3"];

/** A 3 x 2 Tiled map with a spawn at the top left and an exit at the top right. */
function tiledMap(layers, settings = {}) {
  const objects = [8, 40].map((x, id) => ({ id, x, y: 8, point: true, name: ["spawn", "exit"][id] }));
  return JSON.stringify({
    ...{ type: "map", orientation: "orthogonal", width: 3, height: 2, tilewidth: 16, tileheight: 16, ...settings },
    tilesets: [{ firstgid: 1, name: "all", tilewidth: 16, tileheight: 16, tilecount: 1 }],
    layers: [
      ...Object.entries(layers).map(([name, data]) => ({ type: "tilelayer", name, width: 3, height: 2, data })),
      { type: "objectgroup", name: "Marks", objects },
    ],
  });
}

test("a Tiled map opens with its tileset, and can be built on", async () => {
  const player = await start();
  await player.openFiles("marsh.tsj", "marsh.tmx");
  await player.sees("notice", /^A Tiled map\. Walls: 5 cells, from the property "collides"/);
  player.size = [7, 4];
  expect(await player.cellsShowing("scenery", ROCK)).toEqual(MARSH_ROCKS);
  await player.click(0, 3);
  expect(await player.cellsShowing("scenery", [120, 135, 168])).toEqual(["0,3"]);
});

test("a tileset in another folder is asked for by name, and can follow its map", async () => {
  const player = await start();
  const map = readFileSync(join(ROOT, "examples/levels/marsh.tmx"), "utf8");
  await player.openLevel("marsh.tmx", `\uFEFF${map.replace("marsh.tsj", "../art/marsh.tsj")}`);
  await player.sees("error", /^marsh\.tmx: .*"\.\.\/art\/marsh\.tsj": choose this file too/);
  await player.openFiles("marsh.tsj");
  await player.sees("error", "");
  player.size = [7, 4];
  expect(await player.cellsShowing("scenery", ROCK)).toEqual(MARSH_ROCKS);
  await player.openFiles("marsh.tmx", "keep.ldtk");
  await player.sees("error", /choose one map at a time/);
});

test("an LDtk project has its walls guessed, until the player picks a layer", async () => {
  const player = await start();
  await player.openFiles("keep.ldtk");
  await player.sees("notice", /LDtk project\. Walls: 2 cells, from the value "Wall"/);
  player.size = [6, 3];
  expect(await player.cellsShowing("scenery", ROCK)).toEqual(["2,0", "2,1"]);
  await player.page.getByRole("combobox", { name: "Walls" }).selectOption("The layer “Terrain”");
  expect(await player.cellsShowing("scenery", ROCK)).toEqual(["2,0", "2,1", "4,0", "4,1"]);
  await player.choose("Open");
  expect(await player.page.isVisible("#wall-layer")).toBe(false);
});

test("a map whose guessed walls seal it leaves the game alone, and offers its layers", async () => {
  const player = await start();
  await player.openLevel("yard.tmj", tiledMap({ Walls: [0, 1, 0, 0, 1, 0], "Yews<b>": [0, 1, 0, 0, 0, 0] }));
  const problem = "the spawn in row 1, column 1 (counting from 1) cannot reach an exit";
  await player.sees("error", `yard.tmj: ${problem}. Choose the walls below, or “All but” what can be walked on.`);
  expect(await player.chosen("map")).toBe("open");
  await player.page.focus("#wall-layer");
  // Past "Marks" and "Walls", which are refused in turn.
  await player.type("ArrowDown", "ArrowDown", "ArrowDown");
  await player.sees("route", "4.0");
  expect(await player.text("notice")).toContain('Walls: 1 cell, from the layer "Yews<b>"');
});

test("a map whose exit is solid is played with a reach", async () => {
  const player = await start();
  await player.openLevel("glade.tmj", readFileSync(join(ROOT, "examples/phaser/public/glade.tmj"), "utf8"));
  await player.sees("notice", /An exit is solid, so enemies have a reach of 1/);
  await player.sees("route", "16.0");
});

test("a hexagonal map is played on its own layout", async () => {
  const player = await start();
  const hexagons = { orientation: "hexagonal", staggeraxis: "y", staggerindex: "odd", hexsidelength: 8 };
  await player.openLevel("hive.tmj", tiledMap({ Walls: [0, 1, 0, 0, 0, 0] }, hexagons));
  await player.sees("route", "3.0");
});

test("a tile can be the walls, and a refused map's menu goes with its error", async () => {
  const player = await start();
  await player.openLevel("yard.tmj", tiledMap({ Walls: [0, 1, 0, 0, 1, 0] }));
  await player.sees("wall-label", "Walls of yard.tmj");
  await player.press("Dismiss the error");
  expect(await player.page.isVisible("#wall-layer")).toBe(false);
  await player.openFiles("crossing.tmx");
  await player.sees("wall-label", "Walls of crossing.tmx");
  await player.page.selectOption("#wall-layer", { label: "Tile 2" });
  await player.sees("notice", /Walls: 7 cells/);
});

test("an editor's map has its game back, whatever cells were since chosen for text levels", async () => {
  const player = await start();
  await player.openFiles("crossing.tmx");
  await player.sees("wall-label", "Walls of crossing.tmx");
  await player.page.selectOption("#wall-layer", "None: open ground");
  await player.press("Send wave");
  await player.choose("Open");
  await player.page.selectOption("#layout", "odd-r");
  await player.reload();
  await player.openFiles("crossing.tmx");
  await player.sees("notice", /^A Tiled map/);
  expect(await player.text("wave")).toBe("1");
});

test("a map that is opened again keeps its chosen walls, and its game while the level is the same", async () => {
  const player = await start();
  const walls = () => player.page.inputValue("#wall-layer");
  const layers = { Walls: [0, 0, 0, 0, 1, 0], Yews: [0, 1, 0, 0, 0, 0] };
  await player.openLevel("yard.tmj", tiledMap(layers));
  await player.page.selectOption("#wall-layer", "The layer “Yews”");
  await player.press("Send wave");
  for (const redrawn of [layers, { ...layers, Flowers: [1, 0, 0, 0, 0, 0] }]) {
    await player.skipUntil("toast", "", 1000);
    await player.openLevel("yard.tmj", tiledMap(redrawn));
    await player.sees("toast", /./);
    expect(await player.text("toast")).toBe("yard.tmj was read again, and the game goes on.");
    expect([await walls(), await player.text("wave")]).toEqual(["The layer “Yews”", "1"]);
  }
  await player.openLevel("yard.tmj", tiledMap({ ...layers, Yews: [0, 0, 0, 1, 0, 0] }));
  await player.sees("toast", /^The level has changed/);
  expect(await walls()).toBe("The layer “Yews”");

  await player.openLevel("yard.tmj", tiledMap({ Walls: layers.Walls }));
  await player.sees("error", /"Yews".*Choose the walls below/);
  expect(await walls()).toBe("");
});

test("a map that does not mark its walls is refused, until the player says what can be walked on", async () => {
  const player = await start();
  await player.openFiles("crossing.tmx");
  await player.sees("error", /^crossing\.tmx: nothing in the map says what its walls are.*3\. Choose the walls below/);
  await player.page.selectOption("#wall-layer", "All but tile 1");
  await player.sees("notice", /Walls: 19 cells, from all but the tile id 1/);
  await player.page.reload();
  await player.sees("notice", /Walls: 19 cells/);
  expect(await player.page.inputValue("#wall-layer")).toBe("All but tile 1");
});

test("an LDtk level of painted tiles alone offers those tiles as walls", async () => {
  const player = await start();
  const gridTiles = [5, 7, 5, 5, 5, 5].map((t, cell) => ({ t, px: [8 * (cell % 3), 8 * Math.floor(cell / 3)] }));
  const layerInstances = [{ __identifier: "Art", __type: "Tiles", __gridSize: 8, __cWid: 3, __cHei: 2, gridTiles }];
  await player.openLevel("art.ldtk", JSON.stringify({ defs: {}, levels: [{ pxWid: 24, pxHei: 16, layerInstances }] }));
  await player.sees("error", /the tile ids 5, 7\. Choose the walls below/);
  await player.page.selectOption("#wall-layer", "All but tile 5");
  await player.sees("notice", /Walls: 1 cell, from all but the tile id 5/);
});

test("a refused text shows its legend in place of the walls of the map in play", async () => {
  const player = await start();
  const shown = () => Promise.all(["#wall-choice", "#legend-choice"].map((id) => player.page.isVisible(id)));
  await player.openFiles("marsh.tsj", "marsh.tmx");
  await player.sees("notice", /Walls: 5 cells/);
  await player.openFiles("road.txt");
  await player.sees("error", /give their legend below/);
  expect(await shown()).toEqual([false, true]);
  await player.press("Dismiss the error");
  expect(await shown()).toEqual([true, false]);
});

const MARSH_TILES = readFileSync(join(ROOT, "examples/levels/marsh.tsj"), "utf8");

test("an edited tileset makes a level with a game of its own, and only if it changes the level", async () => {
  const player = await start();
  await player.openFiles("marsh.tsj", "marsh.tmx");
  await player.sees("notice", /Walls: 5 cells/);
  player.size = [7, 4];
  await player.click(0, 3);
  await player.openLevel("marsh.tsj", MARSH_TILES.replace("grass", "lawn"));
  await player.sees("toast", "marsh.tmx was read again, and the game goes on.");
  expect(await player.text("cash")).toBe("$298");

  const solidMud = MARSH_TILES.replace(
    '"cost", "type": "int", "value": 4',
    '"collides", "type": "bool", "value": true',
  );
  await player.openLevel("marsh.tsj", solidMud.replace('"value": true', '"value": false'));
  await player.sees("toast", /^The level has changed, so this is a new game/);
  const rocks = await player.cellsShowing("scenery", ROCK);
  expect(rocks).not.toContain("2,0");
  await player.choose("Gun");
  await player.click(2, 0);
  await player.reload();
  expect([await player.text("cash"), await player.cellsShowing("scenery", ROCK)]).toEqual(["$280", rocks]);

  await player.openFiles("marsh.tsj", "marsh.tmx");
  await player.sees("cash", "$298");
  expect(await player.cellsShowing("scenery", ROCK)).toEqual(MARSH_ROCKS);
});

test("a tileset alone is refused, unless the map in play names it", async () => {
  const player = await start();
  await player.openFiles("marsh.tsj", "marsh.tmx");
  await player.sees("notice", /Walls: 5 cells/);
  await player.openLevel("other.tsj", MARSH_TILES);
  await player.sees("error", /^other\.tsj: this is only a part of a map/);
  await player.choose("Hex");
  await player.openFiles("marsh.tsj");
  await player.sees("error", /^marsh\.tsj: this is only a part of a map/);
  expect(await player.chosen("map")).toBe("hex");
});

test("a spawn under the chosen walls is said to be there", async () => {
  const player = await start();
  const map = tiledMap({ Walls: [0, 0, 0, 0, 1, 0], Yews: [1, 0, 0, 0, 0, 0] }).replace('"spawn"', '"Start"');
  await player.openLevel("yard.tmj", map);
  await player.sees("notice", /Spawns: 1 cell, guessed from the name "Start"\./);
  await player.page.selectOption("#wall-layer", "The layer “Yews”");
  await player.sees("notice", /Spawns: 1 found, but under the walls, so one is put far from the exits\./);
  await player.openLevel("marked.tmj", tiledMap({ Walls: [1, 0, 0, 0, 0, 0] }));
  await player.sees("error", /^marked\.tmj: the spawn in row 1, column 1 \(counting from 1\) is under a wall/);
});
