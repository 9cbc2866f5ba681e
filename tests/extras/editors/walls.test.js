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
const mapOf = (layers) => tmj({ height: 1, tilesets: [{ firstgid: 1, tiles: TILES }] }, ...layers);

function wallsOf(layers, options) {
  const { blocked, wallsFrom } = levelFromTiled(mapOf(layers), options);
  return [[...blocked].map((wall) => ".#"[wall]).join(""), ...wallsFrom];
}

describe("a guess at the walls", () => {
  const RANKED = [
    [tiles("A", COLLIDES), "#...", 'the property "collides"'],
    [tiles("Walls", 0, PLAIN), ".#..", 'the layer "Walls"'],
    [tiles("MainCollisions", 0, 0, PLAIN), "..#.", 'the layer "MainCollisions"'],
    [tiles("B", 0, 0, 0, SHAPED), "...#", "collision shapes"],
  ];

  it.each([0, 1, 2, 3])("is made by the first rule that finds any, from rule %d on", (first) => {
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
    ["high ground, which is a wall", [tiles("Walls", PLAIN), tiles("A", 0, CRAG)], ".#..", 'the class "highGround"'],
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
      "a.tsj": { tilewidth: 10 },
      "kinds/rock.tj": { tileset: { firstgid: 1, source: "../a.tsj" }, object: { gid: 2 } },
    });
    const map = tmj(
      { tilesets: [{ firstgid: 21, source: "a.tsj" }] },
      objects("A", { template: "kinds/rock.tj", y: 10 }),
    );
    expect([2, 22].map((walls) => setIn(levelFromTiled(map, { file, walls }).blocked))).toEqual([[], [0]]);
  });

  it("lists the map's names if it lacks one", () => {
    const listing =
      /no layer, class, value or property called "Rocks"; choose from "Big Trees", "A", .*"water", .*"gate"$/;
    expectError(() => wallsOf(LAYERS, { walls: ["water", "Rocks"] }), RangeError, listing);
    expectError(() => wallsOf(LAYERS, { walls: 1.5 }), RangeError, /^walls must be a name, or a tile's id; got 1.5/);
  });
});
