import { readFileSync } from "node:fs";
import { levelFromLdtk } from "mazefield/ldtk";
import { describe, expect, it } from "vitest";
import { expectError } from "../../support/errors.js";
import { filesOf, idsOf, picture, setIn, survey, tmj, tmx } from "./support.js";

const NAMES = ["Solid", "High_ground", null, "Stone"];
const intGridValues = NAMES.map((identifier, index) => ({
  value: index + 1,
  identifier,
  groupUid: index === 3 ? 1 : 0,
}));
const defs = { layers: [{ uid: 7, intGridValues, intGridValuesGroups: [{ uid: 1, identifier: "Unbuildable" }] }] };

const layer = (name, type, rest) => ({
  __identifier: name,
  __type: type,
  __gridSize: 8,
  __cWid: 4,
  __cHei: 2,
  ...rest,
});
const intGrid = (name, intGridCsv, rest) => layer(name, "IntGrid", { layerDefUid: 7, intGridCsv, ...rest });
const entities = (entityInstances, rest) => layer("Things", "Entities", { entityInstances, ...rest });
const level = (identifier, layerInstances, rest) => ({ identifier, pxWid: 32, pxHei: 16, layerInstances, ...rest });
const project = (...layers) => ({ defs, defaultGridSize: 16, levels: [level("One", layers)] });
const see = (source, options) => survey(levelFromLdtk, source, options);

const VALUES = [1, 2, 3, 4, 0, 0, 0, 0];

describe("IntGrid layers", () => {
  it("come lowest first, with their values' names", () => {
    const { cells } = see(
      project(intGrid("Top", VALUES), layer("Art", "Tiles"), intGrid("Low", [3, 0, 0, 0, 0, 0, 0, 0])),
    );
    expect(cells[0].tiles).toEqual([
      { layer: "Low", id: 3, type: "", properties: {}, hasShapes: false },
      { layer: "Top", id: 1, type: "Solid", properties: {}, hasShapes: false },
    ]);
    expect(cells[5]).toEqual({ x: 1, y: 1, tiles: [], paintedTiles: [], objects: [] });
  });

  it("decide by the names of values and their groups", () => {
    const { blocked, highGround, unbuildable } = levelFromLdtk(project(intGrid("Top", VALUES)));
    expect([blocked, highGround, unbuildable].map(setIn)).toEqual([[0, 1], [1], [3]]);
  });

  it("share the grid of the finest, which covers a level of any size", () => {
    const coarse = intGrid("Coarse", [1, 2], { __gridSize: 16, __cWid: 2, __cHei: 1 });
    const source = project(entities([], { __gridSize: 1 }), intGrid("Fine", [0, 0, 0, 0, 0, 0, 0, 3]), coarse);
    source.levels[0].pxWid = 25;
    const seen = see(source, { diagonals: false });
    expect(seen.grid).toMatchObject({ width: 4, height: 2, cellSize: 8, diagonals: false });
    expect(idsOf(seen)).toEqual([1, 1, 2, 2, 1, 1, 2, 3]);
  });

  it("lie where they are drawn", () => {
    const moved = intGrid("Moved", VALUES, { __pxTotalOffsetX: 8, __pxTotalOffsetY: 8 });
    expect(idsOf(see(project(moved, intGrid("Still", Array(8).fill(0)))))).toEqual([0, 0, 0, 0, 0, 1, 2, 3]);
    const alone = see(project(moved));
    expect([idsOf(alone), alone.grid.origin]).toEqual([VALUES, { x: 8, y: 8 }]);
  });

  describe("across a level of 48 x 40 pixels", () => {
    /** The layer has the rows that LDtk gives it, and a wall down its middle column. */
    function moved(name, type, offset) {
      const rows = Math.ceil((40 - offset) / 16);
      const gridTiles = Array.from({ length: rows }, (_, row) => ({ px: [16, 16 * row], t: 0 }));
      const intGridCsv = Array(rows).fill([0, 1, 0]).flat();
      return layer(name, type, { __gridSize: 16, __cWid: 3, __cHei: rows, pxOffsetY: offset, intGridCsv, gridTiles });
    }
    function wallsIn(...layers) {
      const { grid, blocked } = levelFromLdtk({ defs, levels: [level("One", layers, { pxWid: 48, pxHei: 40 })] });
      return picture(grid, setIn(blocked));
    }

    it.each([
      [8, ".#. .#."],
      [-8, ".#. .#. .#."],
      [-12, ".#. .#. .#. .#."],
    ])("have their own rows at an offset of %d, as Tiles layers do", (offset, expected) => {
      for (const type of ["IntGrid", "Tiles"]) expect(wallsIn(moved("Walls", type, offset))).toBe(expected);
    });

    it("leave no gap at the level's edge beside a layer that is not moved", () => {
      expect(wallsIn(moved("Walls", "IntGrid", 8), moved("Floor", "IntGrid", 0))).toBe(".#. .#. .#.");
    });
  });

  it("take `walkable`, and refuse a value or a layer that would pick out nothing", () => {
    const source = project(intGrid("Top", [3, 4, 3, 0, 0, 0, 0, 3]), layer("Shadows", "AutoLayer"));
    for (const walkable of [[3, "Stone", 1], "Top"]) {
      expect(setIn(levelFromLdtk(source, { walkable }).blocked)).toEqual([3, 4, 5, 6]);
    }
    expectError(() => levelFromLdtk(source, { walkable: 0 }), RangeError, /no tile with the id 0; it uses 3, 4$/);
    expectError(() => levelFromLdtk(source, { walls: 5 }), RangeError, /no tile with the id 5/);
    expectError(() => levelFromLdtk(source, { walls: "Shadows" }), RangeError, /called "Shadows"; choose from "Top"/);
  });

  it("are refused if they have several values and none is recognised", () => {
    const source = project(...["Road", "Lava"].map((name) => intGrid(name, Array(8).fill(3))));
    expectError(() => levelFromLdtk(source), RangeError, /what its walls are\. It has the layers "Lava", "Road"/);
  });

  it("need not be there", () => {
    expect([project(entities([])), project()].map((source) => levelFromLdtk(source).grid.cellSize)).toEqual([8, 16]);
  });
});

describe("entities", () => {
  it.each([
    [{ px: [8, 0], __pivot: [0, 0], width: 16, height: 8 }, ".##. ...."],
    [{ px: [12, 16], __pivot: [0.5, 1], width: 8, height: 8 }, ".... .#.."],
    [{ px: [16, 8], __pivot: [0.5, 0.5], width: 16, height: 16 }, ".##. .##."],
    [{ px: [32, 16], __pivot: [1, 1], width: 2, height: 2 }, ".... ...#"],
    [{ px: [-40, 0], __pivot: [0, 0], width: 8, height: 8 }, ".... ...."],
  ])("lie around their pivots: %j", (entity, expected) => {
    const { grid, objects } = levelFromLdtk(project(entities([entity])));
    expect(picture(grid, objects[0].cells)).toBe(expected);
  });

  it("have their fields and their layer's offset, and decide by names, tags and fields", () => {
    const properties = { Cost: 5, exit: false, patrol: [{ cx: 1, cy: 0 }], note: null };
    const fieldInstances = Object.entries(properties).map(([__identifier, __value]) => ({ __identifier, __value }));
    const spawn = { __identifier: "Spawn", iid: "a-1", __tags: ["unbuildable"], px: [0, 0], fieldInstances };
    const made = levelFromLdtk(project(entities([spawn], { __pxTotalOffsetX: 16 })));
    expect(made.objects).toEqual([
      { id: "a-1", name: "Spawn", type: "Spawn", layer: "Things", properties, cells: [2], trace: [2] },
    ]);
    expect([made.spawns, made.exits, setIn(made.unbuildable), made.costs[2]]).toEqual([[2], [], [2], 5]);
  });
});

describe("a spawn or an exit", () => {
  const tall = { px: [12, 16], __pivot: [0.5, 1], width: 8, height: 12 };
  const wide = { px: [8, 0], __pivot: [0, 0], width: 16, height: 8 };

  it.each([
    ["a little taller than a cell", tall, {}, [1, 5], [5]],
    ["with its pivot at the top", { ...tall, px: [8, 0], __pivot: [0, 0], height: 14 }, {}, [1, 5], [1]],
    ["with its pivot at the bottom right", { ...tall, px: [16, 16], __pivot: [1, 1] }, {}, [1, 5], [5]],
    ["that cannot be resized", wide, { resizableX: false, resizableY: false }, [1, 2], [1]],
    ["that is stretched over cells", wide, { resizableX: true, resizableY: false }, [1, 2], [1, 2]],
    ["that is solid", { ...wide, __tags: ["solid"] }, { resizableX: false, resizableY: false }, [1, 2], [1, 2]],
  ])("%s is where LDtk has it", (_, entity, definition, cells, ends) => {
    const both = ["Spawn", "Exit"].map((__identifier) => ({ ...entity, __identifier, defUid: 1 }));
    const made = levelFromLdtk({ ...project(entities(both)), defs: { entities: [{ uid: 1, ...definition }] } });
    expect([made.objects[0].cells, made.spawns, made.exits]).toEqual([cells, ends, ends]);
  });
});

describe("Tiles layers", () => {
  const enumTags = [
    { enumValueId: "Solid", tileIds: [0] },
    { enumValueId: "Cost", tileIds: [0, 9] },
    { enumValueId: "Lava", tileIds: [] },
  ];
  const painted = (gridTiles, rest) => layer("Art", "Tiles", { __tilesetDefUid: 3, gridTiles, ...rest });
  const withTileset = (...layers) => ({ ...project(...layers), defs: { ...defs, tilesets: [{ uid: 3, enumTags }] } });
  const ART = painted([
    { px: [8, 0], t: 4 },
    { px: [8, 0], t: 0 },
    { px: [0, 8], t: 9 },
    { px: [32, 0], t: 0 },
  ]);

  it("are refused if they say nothing, with their ids only where `walls` takes those", () => {
    expectError(() => levelFromLdtk(project(ART)), RangeError, /layers "Art", and the tile ids 0, 4, 9\. Pass/);
    expectError(() => levelFromLdtk(project(ART, intGrid("Top", Array(8).fill(0)))), RangeError, /layers "Art"\. Pass/);
  });

  it("are shown to `read` apart from `tiles`, stacked, with their enum tags", () => {
    const { cells } = see(withTileset(ART));
    expect(cells[1]).toMatchObject({ tiles: [] });
    expect(cells[1].paintedTiles).toEqual([
      { layer: "Art", id: 4, type: "", properties: {}, hasShapes: false },
      { layer: "Art", id: 0, type: "", properties: { Solid: true, Cost: true }, hasShapes: false },
    ]);
    expect(cells.map(({ paintedTiles }) => paintedTiles.length)).toEqual([0, 2, 0, 0, 1, 0, 0, 0]);
  });

  it("lie where they are drawn, on the grid of the IntGrid layers", () => {
    const coarse = painted([{ px: [0, 0], t: 0 }], { __gridSize: 16, __cWid: 2, __cHei: 1, __pxTotalOffsetX: 8 });
    expect(setIn(levelFromLdtk(withTileset(coarse, intGrid("L", Array(8).fill(0)))).blocked)).toEqual([1, 2, 5, 6]);
  });

  it.each([
    [undefined, [1], ['the tag "Solid"']],
    ["Art", [1, 4], ['the layer "Art"']],
    ["Lava", [], []],
    [9, [4], ["the tile id 9"]],
  ])("give walls for `walls` of %s", (walls, cells, wallsFrom) => {
    const made = levelFromLdtk(withTileset(ART), { walls });
    expect([setIn(made.blocked), made.wallsFrom]).toEqual([cells, wallsFrom]);
  });

  it("leave the ids in `walls` to an IntGrid layer", () => {
    const source = withTileset(ART, intGrid("L", [0, 0, 0, 4, 0, 0, 0, 0]));
    expect(setIn(levelFromLdtk(source, { walls: 4 }).blocked)).toEqual([3]);
  });
});

it("takes a value in a layer of collisions for a wall, unless it is called something else", () => {
  const values = [null, "water", "Stone_wall", "ladder", "brick"].map((identifier, index) => ({
    identifier,
    groupUid: index,
  }));
  const layers = [{ uid: 7, intGridValues: values, intGridValuesGroups: [{ uid: 4, identifier: "Walls" }] }];
  const source = { ...project(intGrid("Collisions", [1, 2, 3, 4, 5, 0, 0, 0])), defs: { layers } };
  const guessed = levelFromLdtk(source);
  expect([setIn(guessed.blocked), guessed.wallsFrom]).toEqual([
    [0, 2, 4],
    ['the layer "Collisions"', 'the value group "Walls"'],
  ]);
  expect(setIn(levelFromLdtk(source, { walls: "Collisions" }).blocked)).toEqual([0, 1, 2, 3, 4]);
  expect(setIn(levelFromLdtk(source, { walls: ["water", 4] }).blocked)).toEqual([1, 3]);
});

it("reads the values, tiles and entities of versions before 1.0", () => {
  const early = {
    layers: [{ uid: 7, intGridValues: [{ identifier: "grass" }, { identifier: "walls" }] }],
    entities: [{ uid: 1, width: 8, height: 8, pivotX: 0.5, pivotY: 1, tags: ["spawn"] }],
  };
  const layers = [
    entities(
      [
        { defUid: 1, x: 4, y: 8 },
        { defUid: 1, px: [4, 16] },
      ],
      { pxOffsetX: 8 },
    ),
    layer("Art", "Tiles", {
      gridTiles: [
        { coordId: 2, tileId: 6 },
        { px: [24, 0], d: [3, 7] },
      ],
    }),
    intGrid("L", undefined, {
      intGrid: [
        { coordId: 0, v: 0 },
        { coordId: 6, v: 1 },
      ],
    }),
  ];
  const source = { ...project(...layers), defs: early };
  const seen = see(source);
  expect(idsOf(seen)).toEqual([1, 0, 0, 0, 0, 0, 2, 0]);
  expect(seen.cells.slice(2, 4).map(({ paintedTiles }) => paintedTiles[0].id)).toEqual([6, 7]);
  const { blocked, spawns } = levelFromLdtk(source);
  expect([setIn(blocked), spawns]).toEqual([[6], [1, 5]]);
});

describe("levels", () => {
  it("have their fields", () => {
    const levels = [level("One", [], { fieldInstances: [{ __identifier: "waves", __value: 3 }] })];
    expect(levelFromLdtk({ ...project(), levels }).properties).toEqual({ waves: 3 });
  });

  const filled = (name, value, rest) => level(name, [intGrid("L", Array(8).fill(value))], rest);
  const worlds = {
    defs,
    levels: [],
    worlds: [
      { identifier: "Over", levels: [filled("Start", 1), filled("Field", 2, { iid: "a-b" })] },
      { identifier: "Under", levels: [filled("Start", 3), level("Far", null, { externalRelPath: "w/Far.ldtkl" })] },
    ],
  };
  const FAR = `\uFEFF${JSON.stringify(filled("Far", 4))}\r\n`;

  it.each([
    [undefined, 1, []],
    ["Field", 2, []],
    ["a-b", 2, []],
    ["Under/Start", 3, []],
    ["Far", 4, ["w/Far.ldtkl"]],
  ])("are found by %s, and no other file is read", (name, value, paths) => {
    const asked = [];
    expect(idsOf(see(worlds, { level: name, file: filesOf({ "w/Far.ldtkl": FAR }, asked) }))[0]).toBe(value);
    expect(asked).toEqual(paths);
  });

  it("read the same from Windows", () => {
    const text = readFileSync("examples/levels/keep.ldtk", "utf8");
    expect(see(`\uFEFF${text.replaceAll("\n", "\r\n")}`).cells).toEqual(see(JSON.parse(text)).cells);
  });

  const far = (text) => ({ level: "Far", file: filesOf(text === undefined ? {} : { "w/Far.ldtkl": text }) });
  const vast = { defs, levels: [level("Vast", [entities([])], { pxWid: 1e6, pxHei: 1e6 })] };

  it.each([
    ["an unknown level", worlds, { level: "Nowhere" }, /no level is called "Nowhere"; choose from "Over\/Start", /],
    ["a name that two share", worlds, { level: "Start" }, /several .*choose from "Over\/Start", "Under\/Start"$/],
    ["a missing level file", worlds, far(), /^level "w\/Far.ldtkl": no such file/],
    ["a level file cut short", worlds, far(FAR.slice(0, 50)), /^level "w\/Far.ldtkl": .*JSON is damaged/],
    ["another file for a level", worlds, far("{}"), /^level "w\/Far.ldtkl": expected an LDtk level/],
    ["a level for a project", FAR, {}, /Pass the .ldtk file/],
    ["Tiled's JSON", tmj({}), {}, /for levelFromTiled/],
    ["TMX", tmx({}), {}, /expected the text of an LDtk project; got "<\?xml/],
    ["no levels", { defs, levels: [] }, {}, /no levels/],
    ["a short layer", project(intGrid("Walls", [1])), {}, /^layer "Walls": it must have 8 values; got 1/],
    ["a bad value", project(intGrid("Walls", VALUES.with(2, -1))), {}, /^layer "Walls": intGridCsv\[2\]/],
    ["a layer with no values", project(intGrid("Walls")), {}, /^layer "Walls": it has neither "intGridCsv"/],
    [
      "an early value off its layer",
      project(intGrid("Walls", undefined, { intGrid: [{ coordId: 8, v: 0 }] })),
      {},
      /intGrid\[0\]: coordId must be below 8/,
    ],
    [
      "a simplified level",
      { layers: [], entities: {}, customFields: {} },
      {},
      /simplified export. Pass the project's .ldtk/,
    ],
    ["a simplified layer", "0,1,\n1,0", {}, /simplified export. Pass the project's .ldtk/],
    ["an entity with no place", project(entities([{ __identifier: "Orc" }])), {}, /^layer "Things": entity "Orc": px/],
    ["a vast level", vast, {}, /at most 16777216 cells/],
  ])("refuse %s", (_, source, options, cause) => expectError(() => levelFromLdtk(source, options), RangeError, cause));

  it("refuse wrong arguments", () => {
    expectError(() => levelFromLdtk(worlds, { level: 1 }), TypeError, /level must be a level's identifier; got 1/);
    expectError(() => levelFromLdtk(worlds, { level: "Far" }), TypeError, /"w\/Far.ldtkl" .*pass a `file` option/);
  });
});
