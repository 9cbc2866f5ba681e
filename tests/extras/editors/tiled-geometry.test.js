import fc from "fast-check";
import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { filesOf, picture, properties, setIn, survey, tag, tmj, tmx } from "./support.js";

/** The middle of the tile that Tiled draws at a column and row. */
function drawnCenter(map, x, y) {
  const { orientation, tilewidth: width, tileheight: height, hexsidelength: side } = map;
  if (orientation === "orthogonal") return { x: (x + 0.5) * width, y: (y + 0.5) * height };
  if (orientation === "oblique") return drawnPosition(map, { x: (x + 0.5) * width, y: (y + 0.5) * height });
  if (orientation === "isometric") return { x: ((x - y + map.height) * width) / 2, y: ((x + y + 1) * height) / 2 };
  const shift = (line) => ((line & 1) === (map.staggerindex === "odd" ? 1 : 0) ? 1 : 0.5);
  return map.staggeraxis === "y"
    ? { x: (x + shift(y)) * width, y: (y * (height + side) + height) / 2 }
    : { x: (x * (width + side) + width) / 2, y: (y + shift(x)) * height };
}

/** Where Tiled draws a point that is saved in objects' coordinates. */
function drawnPosition(map, { x, y }) {
  if (map.orientation === "oblique") {
    return { x: x + (y / map.tileheight) * map.skewx, y: y + (x / map.tilewidth) * map.skewy };
  }
  if (map.orientation !== "isometric") return { x, y };
  return { x: (((x - y) * map.tilewidth) / map.tileheight + map.height * map.tilewidth) / 2, y: (x + y) / 2 };
}

/** Adds up the angles that the edges subtend at a point. */
function windingNumber(corners, { x, y }) {
  const rays = corners.map((corner) => ({ x: corner.x - x, y: corner.y - y }));
  const angle = (a, b) => Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y);
  return Math.round(rays.reduce((sum, ray, index) => sum + angle(rays.at(index - 1), ray), 0) / (2 * Math.PI));
}

const between = (min, max) => fc.integer({ min, max });
const even = (min, max) => between(min, max).map((half) => 2 * half);
const maps = fc
  .record({
    orientation: fc.constantFrom("orthogonal", "isometric", "oblique", "hexagonal", "hexagonal"),
    skewx: between(-15, 15),
    skewy: between(-15, 15),
    staggeraxis: fc.constantFrom("x", "y"),
    staggerindex: fc.constantFrom("odd", "even"),
    tilewidth: even(8, 32),
    tileheight: even(8, 32),
    hexsidelength: even(0, 7),
    width: between(1, 7),
    height: between(1, 7),
    infinite: fc.boolean(),
    x: between(-5, 5),
    y: between(-5, 5),
  })
  .map(({ x, y, ...map }) => {
    const { width, height, infinite } = map;
    const chunk = { x: infinite ? x : 0, y: infinite ? y : 0, width, height, data: Array(width * height).fill(1) };
    const centers = chunk.data.map((_, cell) =>
      drawnCenter(map, chunk.x + (cell % width), chunk.y + Math.floor(cell / width)),
    );
    return { map, centers, layer: { type: "tilelayer", ...(infinite ? { chunks: [chunk] } : chunk) } };
  });

const near = ({ x, y }) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

describe("on any map", () => {
  it("each cell is where Tiled draws its tile", () => {
    const property = fc.property(maps, ({ map, layer, centers }) => {
      const { grid, toMap, fromMap } = levelFromTiled(tmj(map, layer));
      centers.forEach((center, cell) => {
        expect(toMap(grid.center(cell))).toEqual(near(center));
        expect(fromMap(center)).toEqual(near(grid.center(cell)));
      });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("a turned rectangle or ellipse in a moved group has the cells whose centres it covers", () => {
    const objects = fc.record({
      x: between(-40, 150).map((x) => x + 0.137),
      y: between(-40, 150).map((y) => y + 0.291),
      width: between(30, 200),
      height: between(30, 200),
      rotation: between(-180, 180),
      ellipse: fc.boolean(),
    });
    let compared = 0;
    const property = fc.property(maps, objects, ({ map, layer, centers }, object) => {
      const isometric = map.orientation === "isometric";
      const ratio = map.tilewidth / map.tileheight;
      const [shearX, shearY] =
        map.orientation === "oblique" ? [map.skewx / map.tileheight, map.skewy / map.tilewidth] : [0, 0];
      const pivot = drawnPosition(map, object);
      const covered = [...centers.keys()].filter((cell) => {
        const [dx, dy] = [centers[cell].x - pivot.x - 7, centers[cell].y - pivot.y - 3];
        const angle = Math.atan2(dy, dx) - (object.rotation * Math.PI) / 180;
        const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) => share * Math.hypot(dx, dy));
        const unskewed = [x - shearX * y, y - shearY * x].map((part) => part / (1 - shearX * shearY));
        const [along, down] = isometric ? [y + x / ratio, y - x / ratio] : unskewed;
        const [u, v] = [along / object.width - 0.5, down / object.height - 0.5];
        return (object.ellipse ? Math.hypot(u, v) : Math.max(Math.abs(u), Math.abs(v))) < 0.5;
      });
      const group = { type: "group", offsetx: 7, layers: [{ type: "objectgroup", offsety: 3, objects: [object] }] };
      const [{ cells }] = levelFromTiled(tmj(map, layer, group)).objects;
      if (covered.length === 0) return void expect(cells.length).toBeLessThan(2);
      expect(cells).toEqual(covered);
      compared++;
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(compared).toBeGreaterThan(200);
  });

  it("a polygon, which may cross itself, has the cells whose centres it winds round an odd number of times", () => {
    const coordinate = (fraction) => between(-100, 200).map((whole) => whole + fraction);
    const polygons = fc.array(fc.record({ x: coordinate(0.13719), y: coordinate(0.29173) }), { minLength: 3 });
    let compared = 0;
    const property = fc.property(maps, polygons, ({ map, layer, centers }, polygon) => {
      const corners = polygon.map((corner) => drawnPosition(map, corner));
      const covered = [...centers.keys()].filter((cell) => windingNumber(corners, centers[cell]) % 2 !== 0);
      const [{ cells }] = levelFromTiled(tmj(map, layer, { type: "objectgroup", objects: [{ polygon }] })).objects;
      if (covered.length === 0) return void expect(cells.length).toBeLessThan(2);
      expect(cells).toEqual(covered);
      compared++;
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(compared).toBeGreaterThan(200);
  });

  it("each cell has the objects that list it, lowest first, and the cost of the uppermost", () => {
    const place = { x: between(-20, 60), y: between(-20, 60), width: between(0, 150), height: between(0, 150) };
    const zones = fc.array(fc.record({ ...place, ellipse: fc.boolean() }), { minLength: 2, maxLength: 12 });
    const property = fc.property(maps, zones, ({ map, layer }, drawn) => {
      const costed = drawn.map((zone, index) => ({ ...zone, properties: { cost: index + 2 } }));
      const source = tmj(map, layer, { type: "objectgroup", objects: costed });
      const { objects, cells } = survey(levelFromTiled, source);
      const expected = cells.map((_, cell) => objects.filter((object) => object.cells.includes(cell)));
      expect(cells.map((cell) => cell.objects)).toEqual(expected);
      expect([...levelFromTiled(source).costs]).toEqual(expected.map((here) => here.at(-1)?.properties.cost ?? 1));
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it("lists the cells of a large object as an ordinary member, which survives a copy", () => {
  const layer = { type: "objectgroup", objects: [{ width: 400, height: 300 }] };
  const [object] = levelFromTiled(tmj({ width: 40, height: 30 }, layer)).objects;
  const cells = [...Array(1200).keys()];
  const expected = { id: 0, name: "", type: "", layer: "", properties: {}, cells, trace: cells };
  for (const copy of [{ ...object }, structuredClone(object), JSON.parse(JSON.stringify(object))]) {
    expect(copy).toEqual(expected);
  }
  expect(object.cells).toBe(object.cells);
});

it("gives `read` a list of objects for each cell that it may change", () => {
  const layer = { type: "objectgroup", objects: [{ width: 40, height: 30 }] };
  const read = ({ objects }) => ({ blocked: objects.pop() !== undefined });
  expect([...levelFromTiled(tmj({}, layer), { read }).blocked]).toEqual(Array(12).fill(1));
});

it("keeps pixels as they are on square tiles, and passes on the grid's options", () => {
  const { grid, toMap, fromMap } = levelFromTiled(tmx({}), { diagonals: false, diagonalCost: 1.5 });
  expect(grid).toMatchObject({ kind: "square", cellSize: 10, diagonals: false, diagonalCost: 1.5 });
  const point = { x: 0.1, y: -33.3 };
  expect([toMap(point), fromMap(point)]).toEqual([point, point]);
});

it("steps by whole pixels on hexagons of odd sizes, as Tiled does", () => {
  const map = { orientation: "hexagonal", staggeraxis: "y", tilewidth: 15, tileheight: 16, hexsidelength: 7 };
  const { grid, toMap } = levelFromTiled(tmx(map));
  expect([0, 1, 4].map((cell) => toMap(grid.center(cell)))).toEqual(
    [
      { x: 7, y: 7.5 },
      { x: 21, y: 7.5 },
      { x: 14, y: 18.5 },
    ].map(near),
  );
});

describe("a staggered map", () => {
  const staggeredMaps = maps.map(({ map, layer }) => {
    const { x, y, width, data } = layer.chunks?.[0] ?? layer;
    for (const index of data.keys()) data[index] = index + 1;
    const staggered = { ...map, orientation: "staggered", hexsidelength: 0 };
    const centers = data.map((_, index) => drawnCenter(staggered, x + (index % width), y + Math.floor(index / width)));
    return { map: staggered, layer, centers };
  });

  it("has each tile where Tiled draws it, and walls on the rest of the least grid that holds them", () => {
    const property = fc.property(staggeredMaps, ({ map, layer, centers }) => {
      const { grid, toMap, cells, blocked } = survey(levelFromTiled, tmj(map, layer));
      expect(cells).toHaveLength(centers.length);
      for (const { x, y, tiles } of cells)
        expect(toMap(grid.center(grid.cell(x, y)))).toEqual(near(centers[tiles[0].id - 1]));
      expect(setIn(blocked.map((wall) => 1 - wall))).toEqual(cells.map(({ x, y }) => grid.cell(x, y)));
      expect([...new Set(cells.map(({ x }) => x))]).toHaveLength(grid.width);
      expect([...new Set(cells.map(({ y }) => y))]).toHaveLength(grid.height);
      expect(levelFromTiled(tmj(map, layer), { walls: [] })).toMatchObject({ blocked, wallsFrom: [] });
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("gives an object only cells of the map", () => {
    const property = fc.property(staggeredMaps, ({ map, layer }) => {
      const all = { type: "objectgroup", objects: [{ name: "exit", x: -999, y: -999, width: 2000, height: 2000 }] };
      const { exits, blocked } = levelFromTiled(tmj(map, layer, all));
      expect(exits).toEqual(setIn(blocked.map((wall) => 1 - wall)));
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("stands a tile object on the diamond at its foot", () => {
    const map = { orientation: "staggered", tilewidth: 20, tilesets: [{ firstgid: 1, tilewidth: 20, tileheight: 50 }] };
    const { grid, toMap, objects } = levelFromTiled(
      tmj(map, { type: "objectgroup", objects: [{ gid: 1, x: 30, y: 15 }] }),
    );
    expect(objects[0].cells.map((cell) => toMap(grid.center(cell)))).toEqual([near({ x: 40, y: 10 })]);
  });

  it.each(["staggered", "hexagonal"])("%s: a point on the border or in a notch has the nearest cell", (orientation) => {
    const [hexsidelength, bottom] = orientation === "hexagonal" ? [10, 50] : [0, 40];
    const map = { orientation, staggeraxis: "y", staggerindex: "odd", tilewidth: 20, tileheight: 20, hexsidelength };
    const centerAt = (x, y) => {
      const { grid, toMap, objects } = levelFromTiled(
        tmj(map, { type: "objectgroup", objects: [{ x, y, point: true }] }),
      );
      return objects[0].cells.map((cell) => toMap(grid.center(cell)));
    };
    expect([centerAt(0, 0), centerAt(90, bottom / 2), centerAt(10, bottom)]).toEqual(
      [
        [0, 0],
        [3, 1],
        [0, 2],
      ].map(([x, y]) => [near(drawnCenter(map, x, y))]),
    );
    expect([centerAt(-1, 0), centerAt(91, bottom / 2), centerAt(10, bottom + 1)]).toEqual([[], [], []]);
  });
});

describe("an object", () => {
  const points = (name, list) => tag(name, { points: list });
  function drawn(values, shape = "", { map = {}, tileset = {}, inTileset = "" } = {}) {
    const tiles = tag("tileset", { firstgid: 1, tilewidth: 10, tileheight: 10, ...tileset }, inTileset);
    const { grid, objects } = levelFromTiled(tmx(map, tiles, tag("objectgroup", {}, tag("object", values, shape))));
    return picture(grid, objects[0].cells);
  }

  it.each([
    ["a point on a corner", { x: 10, y: 20 }, tag("point"), ".... .... .#.."],
    ["a point off the map", { x: 40.01, y: 0 }, tag("point"), ".... .... ...."],
    ["a point on the right border", { x: 40, y: 10 }, tag("point"), ".... ...# ...."],
    ["a point on the bottom border", { x: 10, y: 30 }, tag("point"), ".... .... .#.."],
    ["a rectangle of no size on the last corner", { x: 40, y: 30 }, "", ".... .... ...#"],
    ["a rectangle of no size", { x: 39, y: 0 }, "", "...# .... ...."],
    ["a rectangle between centres", { x: 8, y: 8, width: 6, height: 6 }, "", ".... .#.. ...."],
    ["a rectangle on edges", { x: 10, y: 0, width: 20, height: 20 }, "", ".##. .##. ...."],
    ["a rectangle on centres", { x: 5, y: 5, width: 20, height: 10 }, "", "##.. .... ...."],
    ["a rectangle turned onto centres", { x: 25, y: 5, width: 10, height: 20, rotation: 90 }, "", "##.. .... ...."],
    ["a vast rectangle", { x: -1e8, y: 10, width: 1e9, height: 1e9 }, "", ".... #### ####"],
    ["text", { width: 20, height: 10 }, tag("text", {}, "Hello"), "##.. .... ...."],
    ["an ellipse", { width: 40, height: 30 }, tag("ellipse"), ".##. #### .##."],
    ["a capsule", { x: -5, y: 1, width: 50, height: 28 }, tag("capsule"), "#### #### ####"],
    ["a shorter capsule", { x: 2, y: 1, width: 36, height: 28 }, tag("capsule"), ".##. #### .##."],
    ["a hollow polygon", { x: 10 }, points("polygon", "0,0 30,0 30,30 0,30 0,20 20,20 20,10 0,10"), ".### ...# .###"],
    ["a turned line", { x: 35, y: 5, rotation: 90 }, points("polyline", "0,0 20,0 20,30"), "...# .... #..#"],
    ["a flipped tile", { gid: 2 ** 31 + 1, x: 10, y: 20, width: 20, height: 10 }, "", ".... .##. ...."],
    ["a tile with no size", { gid: 1, x: 10, y: 10 }, "", ".#.. .... ...."],
    ["a turned tile", { gid: 1, x: 10, y: 10, width: 20, height: 10, rotation: 90 }, "", ".... .#.. .#.."],
  ])("has the right cells as %s", (_, values, shape, expected) => expect(drawn(values, shape)).toBe(expected));

  it.each([
    ["topleft", ".... ..## ..##"],
    ["center", ".##. .##. ...."],
    ["right", "##.. ##.. ...."],
    ["bottomright", "##.. .... ...."],
    ["unspecified", "..## .... ...."],
  ])("follows its tileset's alignment %s", (objectalignment, expected) => {
    expect(drawn({ gid: 1, x: 20, y: 10, width: 20, height: 20 }, "", { tileset: { objectalignment } })).toBe(expected);
  });

  it.each([
    ["stretch", ".... #### ####"],
    ["preserve-aspect-fit", ".... .##. .##."],
  ])("follows its tileset's fill mode %s", (fillmode, expected) => {
    expect(drawn({ gid: 1, x: 0, y: 30, width: 40, height: 20 }, "", { tileset: { fillmode } })).toBe(expected);
  });

  it("follows its tileset's offset, scaled with the picture", () => {
    const inTileset = tag("tileoffset", { x: 10, y: 10 });
    expect(drawn({ gid: 1, x: 0, y: 10, width: 20, height: 10 }, "", { inTileset })).toBe(".... ..## ....");
  });

  it.each([
    [20, 10, ".... .... ..#."],
    [20, 60, ".... .... ..#."],
    [40, 60, ".... .##. .##."],
  ])("stands on its foot as an isometric tile of %d x %d", (width, height, expected) => {
    const map = { orientation: "isometric", tilewidth: 20 };
    expect(drawn({ gid: 1, x: 30, y: 30, width, height }, "", { map })).toBe(expected);
  });

  it("shares no centre with a neighbour, and leaves none out, along a slanted edge through centres", () => {
    const map = { width: 7, height: 5 };
    const above = drawn({ x: 5, y: 5 }, points("polygon", "-30,-20 90,60 90,-20"), { map });
    const below = drawn({ x: 5, y: 5 }, points("polygon", "-30,-20 90,60 -30,60"), { map });
    expect(above.replace(/[#.]/g, (symbol) => (symbol === "#" ? "." : "#"))).toBe(below);
  });

  it("is in the cell after a corner, however tiles are stretched", () => {
    for (let tileheight = 3; tileheight < 50; tileheight++) {
      expect(drawn({ x: 21, y: 2 * tileheight }, "", { map: { tilewidth: 7, tileheight } })).toBe(".... .... ...#");
    }
  });

  it("keeps a line's corners in order, and is shown once on each of their cells", () => {
    const polyline = [35, 36, 5, 99, 35].map((x) => ({ x, y: 0 }));
    const { objects, cells } = survey(levelFromTiled, tmj({}, { type: "objectgroup", objects: [{ polyline }] }));
    expect(objects[0].cells).toEqual([3, 0, 3]);
    expect(cells[3].objects).toEqual(objects);
  });
});

describe("a template", () => {
  const tile = tag("tile", { id: 2, type: "tower" }, properties(["a", "tile"], ["b", "tile"], ["c", "tile"]));
  const own = { name: "Keep", gid: 13, width: 20, height: 10 };
  const texts = {
    "sets/a.tsx": tag("tileset", { tilewidth: 10 }, tile),
    "kinds/keep.tx": tag(
      "template",
      {},
      tag("tileset", { firstgid: 11, source: "../sets/a.tsx" }),
      tag("object", own, properties(["a", "template"], ["b", "template"])),
    ),
    "kinds/keep.tj": {
      type: "template",
      tileset: { firstgid: 11, source: "./../sets/a.tsx" },
      object: { ...own, properties: ["a", "b"].map((name) => ({ name, value: "template" })) },
    },
    "pond.tx": tag("template", {}, tag("object", { class: "pond", width: 40, height: 30 }, tag("ellipse"))),
  };
  const read = (asked, ...objects) =>
    levelFromTiled(
      tmx({}, tag("tileset", { firstgid: 1, source: "sets/a.tsx" }), tag("objectgroup", { name: "L" }, ...objects)),
      {
        file: filesOf(texts, asked),
      },
    ).objects;

  it.each(["kinds/keep.tx", "kinds/keep.tj"])("%s fills in what an object leaves out, and is read once", (template) => {
    const asked = [];
    const objects = read(
      asked,
      tag("object", { template, x: 0, y: 10 }, properties(["a", "object"])),
      tag("object", { template, x: 0, y: 20, name: "Fort", type: "base", width: 30, height: 10 }),
      tag("object", { template, x: 0, y: 30, gid: 2 ** 31 + 1 }),
    );
    const inherited = { a: "template", b: "template" };
    expect(objects.map(({ id, trace, ...rest }) => rest)).toEqual([
      { name: "Keep", type: "tower", layer: "L", properties: { a: "object", b: "template", c: "tile" }, cells: [0, 1] },
      { name: "Fort", type: "base", layer: "L", properties: { ...inherited, c: "tile" }, cells: [4, 5, 6] },
      { name: "Keep", type: "", layer: "L", properties: inherited, cells: [8, 9] },
    ]);
    expect(asked).toEqual(["sets/a.tsx", template]);
  });

  it("gives its shape, unless the object has one", () => {
    const reshaped = tag("object", { template: "pond.tx" }, tag("polyline", { points: "0,0 10,0" }));
    expect(read([], tag("object", { template: "pond.tx" }), reshaped)).toMatchObject([
      { type: "pond", cells: [1, 2, 4, 5, 6, 7, 9, 10] },
      { type: "pond", cells: [0, 1] },
    ]);
  });
});
