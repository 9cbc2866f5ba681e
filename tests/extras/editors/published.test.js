// Files saved by the editors themselves, from public repositories. Each is at its path there, under the repository's
// name: andrewilf/StarterTD, adrien-bon/bevy_ecs_tiled, excaliburjs/excalibur-tiled, Annoraaq/grid-engine,
// deepnight/ldtk, Trouv/bevy_ecs_ldtk, kidscancode/pygame_tutorials, melonjs/examples, mapeditor/rs-tiled,
// karai17/Simple-Tiled-Implementation, Gyejoon/castle-wall-tower-defense and Cpp-homies/tower_defence.cpp.

import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseLevel, reference, wasm } from "mazefield";
import { levelFromLdtk } from "mazefield/ldtk";
import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { idsOf, picture, setIn, survey } from "./support.js";

const FOLDER = process.env.MAZEFIELD_LEVELS;
const FILES = FOLDER ? readdirSync(FOLDER, { recursive: true }) : [];
const MAPS = FILES.filter((path) => /\.(tmx|tmj|json|ldtk)$/.test(path));
/** Tiles come only from IntGrid layers, and this project has none. */
const NO_INT_GRID = "my_project.ldtk";
const WITH_TILES = MAPS.map((path) => basename(path)).filter((name) => name !== NO_INT_GRID);
/** The oblique map's tileset plays no part in these tests, and need not be there. */
const STAND_INS = { "tilesheet.tsx": '<tileset tilewidth="32" tileheight="32"/>' };

function open(name, restyle = (text) => text) {
  const path = join(
    FOLDER,
    MAPS.find((each) => basename(each) === name),
  );
  const file = (relative) => restyle(STAND_INS[relative] ?? readFileSync(join(dirname(path), relative), "utf8"));
  const text = file(name);
  const levelFrom = text.includes('"defs"') ? levelFromLdtk : levelFromTiled;
  return {
    text,
    file,
    level: (options) => levelFrom(text, { file, ...options }),
    seen: (options) => survey(levelFrom, text, { file, ...options }),
  };
}

const tilesOf = ({ cells }) => cells.flatMap(({ tiles }) => tiles);
const idsIn = ({ cells }, name) => cells.map(({ tiles }) => tiles.find(({ layer }) => layer === name)?.id ?? 0);
const placeOf = ({ grid, objects }, name) =>
  objects.find((each) => each.name === name).cells.map((cell) => grid.coords(cell));

describe.skipIf(!FOLDER)("the editor files in MAZEFIELD_LEVELS", () => {
  it("are there", () => expect(MAPS).not.toEqual([]));

  it.each([
    ["AutoLayers_1_basic.ldtk", 'the value "walls"'],
    ["stamps.json", 'the value "walls"'],
    ["level1.tmx", 'the layer "walls"', 'the name "wall"'],
    ["map1.json", 'the layer "Collision"'],
    ["stag.tmx", 'the property "collidable"'],
  ])("%s has walls from %s", (name, ...reasons) => expect(open(name).level().wallsFrom).toEqual(reasons));

  it("a map that marks only its road is refused, until the road is named", () => {
    const { level } = open("main-long.json");
    expect(() => level()).toThrow(/the layers "ground", "path"/);
    expect(setIn(level({ walkable: "path" }).blocked)).toHaveLength(93);
  });

  it("a grid of codes under its size reads with a legend", () => {
    const text = readFileSync(join(FOLDER, "tower_defence.cpp/map.tdmap"), "utf8");
    const legend = { 1: { blocked: true }, 2: {}, A: { spawn: true }, B: { exit: true } };
    expect(parseLevel(text, { legend })).toMatchObject({ grid: { width: 11, height: 11 }, spawns: [89], exits: [108] });
  });

  it("a wall 16 pixels thick is four tiles long, and the player beside the walls is none", () => {
    const { grid, objects, blocked } = open("level1.tmx").level();
    expect(objects.find(({ id }) => id === 38).trace).toEqual(grid.rect(20, 6, 1, 4));
    expect(blocked[objects.find(({ name }) => name === "player").cells[0]]).toBe(0);
  });

  it("a project from before 1.0 has its values", () => {
    const { text, level } = open("stamps.json");
    const { intGrid } = JSON.parse(text).levels[0].layerInstances[0];
    expect(setIn(level().blocked)).toEqual(intGrid.map(({ coordId }) => coordId).sort((a, b) => a - b));
  });

  it(`${NO_INT_GRID} has entities and painted tiles, but no tiles`, () => {
    const level = open(NO_INT_GRID).seen();
    expect(tilesOf(level)).toEqual([]);
    expect(level.objects).not.toEqual([]);
    const { gridTiles } = JSON.parse(open(NO_INT_GRID).text).levels[0].layerInstances[1];
    const painted = level.cells.flatMap(({ paintedTiles }, cell) => paintedTiles.map(({ id }) => [cell, id]));
    expect(painted).toEqual(gridTiles.map(({ d, t }) => [d[0], t]));
  });

  it.each(WITH_TILES)("%s has tiles, and the same ones from Windows", (name) => {
    const { cells } = open(name).seen();
    expect(tilesOf({ cells }).length).toBeGreaterThan(0);
    expect(open(name, (text) => `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`).seen().cells).toEqual(cells);
  });

  it.each([
    "maze_test_2.tmx",
    "group_layers.tmx",
    "finite_flat_top_even.tmx",
    "finite_pointy_top_even.tmx",
    "tiled_oblique.tmx",
  ])("%s has the ids in its text", (name) => {
    const { text, seen } = open(name);
    const layers = [...text.matchAll(/<layer [^>]*name="([^"]*)".*?csv">(.*?)</gs)];
    expect(layers).not.toEqual([]);
    for (const [, layer, csv] of layers) expect(idsIn(seen(), layer)).toEqual(csv.split(",").map(Number));
  });

  it("StarterTD's markers are in the cells after their corners", () => {
    const level = open("maze_test_2.tmx").level({ walls: 3 });
    expect([placeOf(level, "spawn_a"), placeOf(level, "exit_a")]).toEqual([[{ x: 0, y: 1 }], [{ x: 19, y: 13 }]]);
  });

  it.each([reference, wasm])(
    "StarterTD is a board with two crossing routes and high ground, on $backend",
    (pathing) => {
      const read = ({ tiles: [{ id }] }) => ({ blocked: id === 3, highGround: id === 1 });
      const level = open("maze_test_2.tmx").level({ diagonals: false, read });
      const at = (name) => level.objects.find((object) => object.name === name).cells;
      const ends = (route) => ({ spawns: at(`spawn_${route}`), exits: at(`exit_${route}`) });
      const board = pathing.createBoard({ ...level, ...ends("a"), routes: { b: ends("b") } });
      const { grid } = level;

      expect(board.lanes).toMatchObject([
        { route: "main", cost: 31 },
        { route: "b", cost: 31 },
      ]);
      expect(board.place(grid.cell(0, 2)).ok).toBe(true);
      expect(board.check(grid.cell(0, 0)).reason).toBe("blocked");
      expect(board.check(grid.rect(8, 7, 3, 1))).toMatchObject({ reason: "seals-route", routes: ["main", "b"] });
    },
  );

  it("regular and stretched hexagons hold their objects", () => {
    const flat = open("finite_flat_top_even.tmx").level();
    expect([flat.grid.layout, placeOf(flat, "TrollCave")]).toEqual(["even-q", [{ x: 9, y: 9 }]]);
    const read = ({ tiles }) => ({ cost: tiles[0]?.properties.Biome.move_cost });
    const pointy = open("finite_pointy_top_even.tmx").level({ read });
    expect([pointy.grid.layout, placeOf(pointy, "Lumbermill")]).toEqual(["even-r", [{ x: 6, y: 3 }]]);
    expect([...pointy.costs.slice(60, 70)]).toEqual([1, 1, 1, 2, 1, 1, 1, 99, 1, 1]);
  });

  it("shapes in nested groups are walls", () => {
    const { grid, blocked } = open("group_layers.tmx").level({
      read: ({ objects }) => ({ blocked: objects.length > 0 }),
    });
    expect(picture(grid, setIn(blocked))).toBe(
      "##........ .......#.. .......##. .#.....##. .##....##. ..##...##. ...##..##. ..#######. ..######.. ..........",
    );
  });

  it("the city's solid layers are walls, flipped or not", () => {
    const { level, seen } = open("example-city-infinite-base64-compressed.tmx");
    const city = seen();
    expect(level().grid).toMatchObject({ width: 112, height: 112 });
    expect(idsIn(city, "Ground").filter(Boolean)).toHaveLength(100 * 100);
    expect(tilesOf(city).filter(({ id }) => id > 486)).toEqual([]);
    const solid = city.cells.map(({ tiles }) => tiles.some(({ layer }) => layer.startsWith("Solid")));
    const padding = idsIn(city, "Ground").map((id) => id === 0);
    expect(setIn(level().blocked)).toEqual(setIn(solid.map((isSolid, cell) => isSolid || padding[cell])));
    expect(setIn(solid)).toHaveLength(851);
  });

  it("compressed JSON has its floor, and a tile object that is solid", () => {
    const { text, level, seen } = open("test-gzip.json");
    const bytes = gunzipSync(Buffer.from(JSON.parse(text).layers[0].data, "base64"));
    expect(idsIn(seen(), "Board")).toEqual(
      Array.from({ length: 100 }, (_, cell) => bytes.readUInt32LE(4 * cell) & 0xfffffff),
    );
    expect(setIn(level().blocked)).toEqual([43]);
  });

  it("the isometric map has each tile of each chunk, raised or not", () => {
    const { text, seen } = open("isometric-infinite.tmj");
    const level = seen();
    for (const { name, chunks } of JSON.parse(text).layers.filter((layer) => layer.chunks)) {
      const ids = idsIn(level, name);
      for (const { x, y, data } of chunks) {
        expect(level.grid.rect(x + 16, y + 16, 16, 16).map((cell) => ids[cell])).toEqual(
          data.map((id) => id & 0xfffffff),
        );
      }
    }
  });

  it("ge_collide is true or false as its tileset says", () => {
    const { text, level } = open("one-way.json");
    const { layers, tilesets } = JSON.parse(text);
    const collides = ({ name, value }) => name === "ge_collide" && value;
    const walls = tilesets[0].tiles.filter((tile) => tile.properties.some(collides)).map(({ id }) => id + 1);
    const read = ({ tiles }) => ({ blocked: tiles.some(({ properties }) => properties.ge_collide) });
    const expected = layers[0].data.map((_, cell) => layers.some(({ data }) => walls.includes(data[cell])));
    for (const options of [{ read }, {}]) expect(setIn(level(options).blocked)).toEqual(setIn(expected));
  });

  it.each(["SeparateLevelFiles.ldtk", "tile-based-game.ldtk"])(
    "each level of %s has its values and entities",
    (name) => {
      const { text, file, seen } = open(name);
      for (const entry of JSON.parse(text).levels) {
        const { layerInstances } = entry.externalRelPath ? JSON.parse(file(entry.externalRelPath)) : entry;
        const level = seen({ level: entry.identifier });
        expect(idsOf(level)).toEqual(layerInstances.find(({ __type }) => __type === "IntGrid").intGridCsv);
        expect(tilesOf(level).filter(({ type }) => !/^walls?$/i.test(type))).toEqual([]);
        const entities = layerInstances.flatMap(({ entityInstances }) => entityInstances);
        expect(level.objects.map(({ name, cells }) => [name, cells])).toEqual(
          entities.map(({ __identifier, __grid }) => [__identifier, [level.grid.cell(...__grid)]]),
        );
      }
    },
  );
});
