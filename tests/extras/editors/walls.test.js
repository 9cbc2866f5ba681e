import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { expectError } from "../../support/errors.js";
import { filesOf, setIn, tmj } from "./support.js";

const TILES = [
  { id: 1, type: "water" },
  { id: 2, type: "StoneWall" },
  { id: 3, properties: { ge_collide: true } },
  { id: 4, properties: { ge_collide: false }, objectgroup: { objects: [{}] } },
  { id: 5, objectgroup: { objects: [{}] } },
  { id: 6, properties: { collides: true } },
  { id: 7, properties: { collides: false } },
  { id: 8, type: "highGround" },
];
const [PLAIN, WATER, STONE_WALL, GE_YES, GE_NO, SHAPED, COLLIDES, OPEN, CRAG] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const tiles = (name, ...ids) => ({ type: "tilelayer", name, data: [0, 1, 2, 3].map((cell) => ids[cell] ?? 0) });
/** One object on each cell, from the left. */
const objects = (name, ...list) => ({
  type: "objectgroup",
  name,
  objects: list.map((object, cell) => ({ x: 10 * cell, y: object.gid ? 10 : 0, width: 10, height: 10, ...object })),
});
const mapOf = (layers) => tmj({ height: 1, tilesets: [{ firstgid: 1, tilecount: 99, tiles: TILES }] }, ...layers);

function wallsOf(layers, options) {
  const { blocked, wallsFrom } = levelFromTiled(mapOf(layers), options);
  return [[...blocked].map((wall) => ".#"[wall]).join(""), ...wallsFrom];
}

describe("a guess at the walls", () => {
  const [CRAGS, OWN] = ['the class "highGround"', 'the property "collides"'];
  const RANKED = [
    [tiles("Walls", 0, PLAIN), ".#..", 'the layer "Walls"'],
    [tiles("MainCollisions", 0, 0, PLAIN), "..#.", 'the layer "MainCollisions"'],
    [tiles("B", 0, 0, 0, SHAPED), "...#", "collision shapes"],
  ];

  it.each([0, 1, 2])("is made by the first rule that finds any, from rule %d on", (first) => {
    expect(wallsOf(RANKED.slice(first).map(([layer]) => layer))).toEqual(RANKED[first].slice(1));
  });

  it.each(["wall", "COLLISION", "Colliders", "collidables", "Obstacle", "Walls 2", "VolcanoWalls", "map-collide"])(
    "takes the layer %s",
    (name) => expect(wallsOf([tiles(name, PLAIN)])[0]).toBe("#..."),
  );

  it.each(["Wallpaper", "Wall shadows", "NoCollision", "non-collidable", "decor_no_walls", "nocollide"])(
    "leaves the layer %s",
    (name) => expect(wallsOf([tiles(name, PLAIN)])).toEqual(["...."]),
  );

  it.each([
    ["an empty layer", [tiles("Walls"), tiles("A", GE_YES, GE_NO)], "#...", 'the property "ge_collide"'],
    [
      "an object off the map",
      [objects("A", { name: "solid", x: 99 }), tiles("Walls", PLAIN)],
      "#...",
      'the layer "Walls"',
    ],
    ["high ground elsewhere", [tiles("Walls", PLAIN), tiles("A", 0, CRAG)], "##..", 'the layer "Walls"', CRAGS],
    ["high ground among the walls", [tiles("Walls", PLAIN, CRAG)], "##..", 'the layer "Walls"', CRAGS],
    [
      "high ground alone under a name",
      [tiles("Walls", CRAG), tiles("A", 0, SHAPED)],
      "##..",
      "collision shapes",
      CRAGS,
    ],
    ["`collides` elsewhere", [tiles("Walls", PLAIN), tiles("A", 0, COLLIDES)], "##..", 'the layer "Walls"', OWN],
    ["`collides` among the walls", [tiles("Walls", PLAIN, COLLIDES)], ".#..", OWN],
    [
      "two layers of one name",
      [tiles("Walls", PLAIN, COLLIDES), tiles("Walls", 0, 0, PLAIN)],
      ".##.",
      OWN,
      'the layer "Walls"',
    ],
    [
      "`collides` and a class elsewhere",
      [tiles("A", COLLIDES), objects("B", {}, { type: "wall" })],
      "##..",
      OWN,
      'the class "wall"',
    ],
    ["`collides` and weaker signs", [tiles("A", COLLIDES, SHAPED), tiles("BackWalls", 0, 0, PLAIN)], "#...", OWN],
    ["a group", [{ type: "group", name: "Walls", layers: [tiles("Top", PLAIN)] }], "#...", 'the group "Walls"'],
    ["tiles with classes", [tiles("Walls", PLAIN, WATER, STONE_WALL)], "#.#.", 'the layer "Walls"'],
    ["tiles that say no", [tiles("Walls", PLAIN, OPEN, GE_NO)], "#...", 'the layer "Walls"'],
    [
      "shapes that say no",
      [tiles("A", SHAPED, GE_NO), objects("B", {}, {}, { gid: SHAPED })],
      "#.#.",
      "collision shapes",
    ],
    [
      "a layer's property",
      [{ ...tiles("A", WATER), properties: { collidable: true } }],
      "#...",
      'the property "collidable"',
    ],
    [
      "objects of several kinds",
      [
        objects(
          "Collision",
          { name: "house" },
          { type: "ladder" },
          { name: "exit" },
          { type: "slope", polyline: [{ x: 1, y: 1 }] },
        ),
      ],
      "#..#",
      'the layer "Collision"',
    ],
    [
      "a layer that names its walls",
      [objects("Obstacles", { name: "wall" }, { name: "player" })],
      "#...",
      'the name "wall"',
    ],
  ])("knows what to make of %s", (_, layers, ...expected) => expect(wallsOf(layers)).toEqual(expected));

  it("is not made with `read`", () => expect(wallsOf([tiles("Walls", PLAIN)], { read: () => {} })).toEqual(["...."]));
});

describe("`walls`", () => {
  const LAYERS = [
    tiles("Big Trees", PLAIN, WATER),
    tiles("A", 0, COLLIDES, GE_YES, GE_NO),
    tiles("Walls"),
    objects("B", {}, {}, {}, { name: "gate", gid: SHAPED }),
  ];

  it.each([
    ["big_trees", "##..", 'the layer "Big Trees"'],
    ["water", ".#..", 'the class "water"'],
    ["ge_collide", "..#.", 'the property "ge_collide"'],
    ["gate", "...#", 'the name "gate"'],
    [SHAPED, "...#", "the tile id 6"],
    [[PLAIN, "ge_collide", 99], "#.#.", "the tile id 1", 'the property "ge_collide"'],
    [["Walls", "StoneWall"], "...."],
    [[], "...."],
  ])("of %j replaces the map's own words", (walls, ...expected) =>
    expect(wallsOf(LAYERS, { walls })).toEqual(expected),
  );

  it("leaves the other words as they are", () => {
    const level = levelFromTiled(mapOf([tiles("A", PLAIN, CRAG), objects("B", {}, {}, { name: "exit" })]), {
      walls: PLAIN,
    });
    expect([setIn(level.blocked), setIn(level.highGround), level.exits]).toEqual([[0, 1], [1], [2]]);
  });

  it("takes the map's id for the tile of a template", () => {
    const file = filesOf({
      "a.tsj": { tilewidth: 10, tilecount: 2 },
      "kinds/rock.tj": { tileset: { firstgid: 1, source: "../a.tsj" }, object: { gid: 2 } },
    });
    const map = tmj(
      { tilesets: [{ firstgid: 21, source: "a.tsj" }] },
      objects("A", { template: "kinds/rock.tj", y: 10 }),
    );
    expect([21, 22].map((walls) => setIn(levelFromTiled(map, { file, walls }).blocked))).toEqual([[], [0]]);
  });

  it("lists the map's names if it lacks one", () => {
    const listing =
      /no layer, class, value or property called "Rocks"; choose from "Big Trees", "A", .*"water", .*"gate"$/;
    expectError(() => wallsOf(LAYERS, { walls: ["water", "Rocks"] }), RangeError, listing);
    expectError(() => wallsOf(LAYERS, { walls: 1.5 }), RangeError, /^walls must be a name, or a tile's id; got 1.5/);
  });
});

describe("a tile id", () => {
  const read = (tilesets, options) => levelFromTiled(tmj({ height: 1, tilesets }, tiles("A", 1)), options);
  const SHEETS = [
    { firstgid: 1, tilecount: 4 },
    { firstgid: 11, tilecount: 2, columns: 0, tiles: [{ id: 0 }, { id: 5 }] },
  ];

  it.each([4, 11, 16])("is accepted if a tileset has it, though unused: %d", (walls) =>
    expect(setIn(read(SHEETS, { walls }).blocked)).toEqual([]),
  );

  it("is accepted if it is painted, whatever the tilesets say", () =>
    expect(setIn(read([], { walls: 1 }).blocked)).toEqual([0]));

  it.each([0, 5, 12, 17, 999])("is refused if no tileset has it: %d", (id) => {
    for (const option of ["walls", "walkable"]) {
      const cause = new RegExp(`^${option}: the map has no tile with the id ${id}; it uses 1$`);
      expectError(() => read(SHEETS, { [option]: [1, id] }), RangeError, cause);
    }
  });
});

describe("`walkable`", () => {
  const LAYERS = [
    tiles("Grass", WATER, WATER, COLLIDES, WATER),
    tiles("Road", 0, PLAIN, PLAIN),
    tiles("Walls", 0, PLAIN),
    tiles("Empty"),
  ];

  it.each([
    [{ walkable: "road" }, "#..#", 'all but the layer "Road"'],
    [{ walkable: "water" }, "..#.", 'all but the class "water"'],
    [{ walkable: [COLLIDES, "Walls"] }, "#..#", 'all but the tile id 7 and the layer "Walls"'],
    [{ walkable: "Grass" }, "...."],
    [{ walkable: "Empty" }, "####", "all of the map"],
    [{ walkable: "Road", walls: "Walls" }, "##.#", 'all but the layer "Road"', 'the layer "Walls"'],
  ])("makes a wall of all else: %j", (options, ...expected) => expect(wallsOf(LAYERS, options)).toEqual(expected));

  it("follows a polyline with no gap, and leaves the other words as they are", () => {
    const road = objects("Road", { x: 15, y: 5, polyline: [0, 20].map((x) => ({ x, y: 0 })) });
    const level = levelFromTiled(mapOf([tiles("A", CRAG), road, objects("B", {}, { name: "exit" })]), {
      walkable: "Road",
    });
    expect([setIn(level.blocked), setIn(level.highGround), level.exits]).toEqual([[0], [0], [1]]);
  });

  it("refuses a name that picks out nothing, and a `read` beside it", () => {
    const layers = [...LAYERS, { type: "imagelayer", name: "Path" }];
    expectError(() => wallsOf(layers, { walkable: "Path" }), RangeError, /^walkable: .*"Path"; choose from "Grass"/);
    expectError(() => wallsOf(LAYERS, { walkable: [null] }), TypeError, /^walkable\[0\] must be a name/);
    expectError(() => wallsOf(LAYERS, { walkable: "Road", read() {} }), TypeError, /^read and walkable each/);
  });
});

describe("a map with several kinds of tile", () => {
  const PAINTED = [tiles("Ground", PLAIN, WATER), objects("Notes", { name: "start" })];

  it("is refused if nothing in it is recognised, unless it is said to be open", () => {
    expectError(() => wallsOf(PAINTED), RangeError, /layers "Ground", "Notes", and the tile ids 1, 2\. .*walls: \[\]/);
    expect(wallsOf(PAINTED, { walls: [] })).toEqual(["...."]);
  });

  it.each([
    ["a spawn", objects("A", { name: "spawn" })],
    ["a cost", objects("A", { properties: { cost: 2 } })],
    ["a tile that says it is no wall", tiles("A", OPEN)],
  ])("is open ground if it has %s", (_, layer) => expect(wallsOf([...PAINTED, layer])).toEqual(["...."]));

  it("is not one that has the same tile on two layers", () =>
    expect(wallsOf([tiles("A", PLAIN), tiles("B", PLAIN)])).toEqual(["...."]));
});
