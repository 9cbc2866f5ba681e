import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { base64, csvLayer, filesOf, idsOf, properties, setIn, survey, tag, tmj, tmx } from "./support.js";

const see = (map, options) => survey(levelFromTiled, map, options);

const IDS = [1, 0, 2, 3, 0, 2, 2, 300, 70000, 0, 1, 2];
const FLIPS = [8, 0, 4, 2, 0, 1, 15, 0, 6, 0, 10, 12];
const SAVED = IDS.map((id, index) => id + FLIPS[index] * 2 ** 28);

describe("tile data, with every flip bit", () => {
  const xml = (values, ...content) => tmx({}, tag("layer", { width: 4, height: 3 }, tag("data", values, ...content)));
  const json = (values) => tmj({}, { type: "tilelayer", width: 4, height: 3, ...values });
  const csv = xml({ encoding: "csv" }, `\n${SAVED.slice(0, 4)},\n${SAVED.slice(4)}\n`);

  it.each([
    ["CSV", csv],
    ["CSV from Windows", `\uFEFF${csv.replaceAll("\n", "\r\n")}`],
    ["CSV after a DOCTYPE and a comment", csv.replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><!-- hi --><map')],
    ["XML elements", xml({}, ...SAVED.map((gid) => tag("tile", gid ? { gid } : {})))],
    ["parsed JSON", json({ data: SAVED })],
    ["JSON from Windows", `\uFEFF${JSON.stringify(json({ data: SAVED }), null, 1).replaceAll("\n", "\r\n")}`],
    ["JSON that an engine has decoded in place", json({ data: SAVED, encoding: "base64" })],
    ...["", "zlib", "gzip"].flatMap((compression) => {
      const [values, data] = [{ encoding: "base64", compression }, base64(SAVED, compression)];
      return [
        [`base64 ${compression} in TMX`, xml(values, `\n   ${data}\n  `)],
        [`base64 ${compression} in JSON`, json({ ...values, data })],
      ];
    }),
  ])("is read from %s", (_, map) => expect(idsOf(see(map))).toEqual(IDS));
});

describe("layers", () => {
  it("come lowest first, hidden or grouped, with the tile's properties over theirs", () => {
    const tileset = tag("tileset", { firstgid: 1 }, tag("tile", { id: 1, type: "door" }, properties(["a", "tile"])));
    const { cells } = see(
      tmx(
        { width: 2, height: 1 },
        tileset,
        csvLayer({ name: "Floor" }, [1, 0]),
        tag("imagelayer", { name: "Sky" }),
        tag(
          "group",
          { name: "Upstairs", visible: 0 },
          properties(["a", "group"], ["b", "group"], ["c", "group"]),
          csvLayer({ name: "Doors", visible: 0 }, [2, 0], properties(["a", "layer"], ["b", "layer"])),
        ),
      ),
    );
    const tiles = [
      { layer: "Floor", id: 1, type: "", properties: {}, hasShapes: false },
      { layer: "Doors", id: 2, type: "door", properties: { a: "tile", b: "layer", c: "group" }, hasShapes: false },
    ];
    expect(cells).toEqual([
      { x: 0, y: 0, tiles, paintedTiles: [], objects: [] },
      { x: 1, y: 0, tiles: [], paintedTiles: [], objects: [] },
    ]);
  });

  const ROW = { width: 4, height: 1 };
  const EMPTY = csvLayer({}, [0, 0, 0, 0]);

  it.each([
    [10, 10, [0, 0, 1, 2]],
    [-4, -4, [2, 3, 4, 0]],
    [5, 0, [1, 2, 3, 4]],
    [0, -5, [1, 2, 3, 4]],
  ])("are on the cells where they are drawn, when moved by %d and %d", (outer, inner, ids) => {
    const moved = tag("group", { offsetx: outer }, csvLayer({ offsetx: inner }, [1, 2, 3, 4]));
    expect(idsOf(see(tmx(ROW, EMPTY, moved)))).toEqual(ids);
  });

  it("take the grid along if all are moved alike", () => {
    const marker = tag("objectgroup", {}, tag("object", { x: 125, y: 55 }));
    const level = see(tmx(ROW, tag("group", { offsetx: 100, offsety: 50 }, csvLayer({}, [1, 2, 3, 4])), marker));
    expect([idsOf(level), level.grid.center(0), level.objects[0].cells]).toEqual([
      [1, 2, 3, 4],
      { x: 105, y: 55 },
      [2],
    ]);
  });

  it("keep their cells when raised on an isometric map, and not when slid", () => {
    const map = { ...ROW, orientation: "isometric", tilewidth: 20 };
    expect(idsOf(see(tmx(map, EMPTY, csvLayer({ offsety: -10 }, [1, 2, 3, 4]))))).toEqual([1, 2, 3, 4]);
    expect(idsOf(see(tmx(map, EMPTY, csvLayer({ offsetx: 10, offsety: 5 }, [1, 2, 3, 4]))))).toEqual([0, 1, 2, 3]);
  });
});

describe("an infinite map", () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [1, 2] },
    { x: 0, y: 1, width: 1, height: 2, data: [3, 4] },
  ];
  const gzipped = { encoding: "base64", compression: "gzip" };
  const xmlLayer = (values, write) => (chunk) => {
    const { data, ...area } = chunk;
    return tag("layer", {}, tag("data", values, tag("chunk", area, write(data))));
  };
  const tileTags = (ids) => ids.map((gid) => tag("tile", { gid })).join("");
  const blank = tag("layer", { width: 4, height: 3 }, tag("data", { encoding: "csv" }, "\n"));

  it.each([
    ["JSON", tmj({ infinite: true }, { type: "tilelayer", chunks }, { type: "tilelayer", chunks: [] })],
    ["CSV", tmx({ infinite: 1 }, blank, ...chunks.map(xmlLayer({ encoding: "csv" }, String)))],
    ["gzip", tmx({ infinite: 1 }, ...chunks.map(xmlLayer(gzipped, (ids) => base64(ids, "gzip"))))],
    ["XML elements", tmx({ infinite: 1 }, ...chunks.map(xmlLayer({}, tileTags)))],
  ])("has a grid over the chunks of all its layers, in %s", (_, map) => {
    const level = see(map);
    expect(level.grid).toMatchObject({ width: 3, height: 4, origin: { x: -20, y: -10 } });
    expect(idsOf(level)).toEqual([1, 2, 0, 0, 0, 0, 0, 0, 3, 0, 0, 4]);
  });

  it("has its stated size while nothing is drawn", () => {
    expect(levelFromTiled(tmx({ infinite: 1 }, blank)).grid).toMatchObject({ width: 4, height: 3 });
  });
});

describe("tilesets", () => {
  const shapes = tag("objectgroup", {}, tag("object", { width: 5, height: 5 }));
  const xmlTiles = [tag("tile", { id: 1, class: "rock" }, properties(["hard", 3, "int"]), shapes)];
  const objectgroup = { objects: [{ width: 5, height: 5 }] };
  const jsonTiles = { tiles: [{ id: 1, type: "rock", properties: [{ name: "hard", value: 3 }], objectgroup }] };
  const earlyTiles = { tiles: { 1: { type: "rock", objectgroup } }, tileproperties: { 1: { hard: 3 } } };
  const file = filesOf({
    "../a b.tsx": `\uFEFF${tag("tileset", { tilewidth: 10 }, ...xmlTiles)}`,
    "a.tsj": { type: "tileset", tilewidth: 10, ...jsonTiles },
    "early.json": { tilewidth: 10, ...earlyTiles },
  });
  const other = { firstgid: 1, tiles: [{ id: 1, type: "other" }] };
  const xml = (values, ...tiles) =>
    tmx(
      { width: 3, height: 1 },
      tag("tileset", { firstgid: 1 }, tag("tile", { id: 1, type: "other" })),
      tag("tileset", { firstgid: 5, ...values }, ...tiles),
      csvLayer({}, [2, 5, 6]),
    );
  const json = (values) =>
    tmj({ width: 3, height: 1, tilesets: [{ firstgid: 5, ...values }, other] }, { type: "tilelayer", data: [2, 5, 6] });

  it.each([
    ["embedded in TMX", xml({}, ...xmlTiles)],
    ["embedded in JSON", json(jsonTiles)],
    ["embedded in the JSON of Tiled 1.0", json(earlyTiles)],
    ...["../a b.tsx", "a.tsj", "early.json"].flatMap((source) => [
      [`in ${source}, from TMX`, xml({ source })],
      [`in ${source}, from JSON`, json({ source })],
    ]),
  ])("are read %s", (_, map) => {
    expect(see(map, { file }).cells.map(({ tiles }) => tiles[0])).toMatchObject([
      { type: "other", hasShapes: false },
      { type: "", hasShapes: false },
      { type: "rock", properties: { hard: 3 }, hasShapes: true },
    ]);
  });

  it("need no file if they are Tiled's own", () => {
    expect(idsOf(see(xml({ source: ":/automap-tiles.tsx" })))).toEqual([2, 5, 6]);
  });
});

it("gives properties the same values from TMX as from JSON", () => {
  const expected = {
    text: "a & b",
    lines: "one\ntwo",
    digits: "12",
    count: -3,
    share: 0.5,
    on: true,
    off: false,
    target: 7,
    tint: "#ff00ff00",
    biome: { cost: 2, inner: { wet: true } },
    loot: [1, "gem"],
    ["__proto__"]: "harmless",
  };
  const xml = `<properties>
    <property name="text" value="a &amp; b"/><property name="lines">one\r\ntwo</property>
    <property name="digits" value="12"/><property name="count" type="int" value="-3"/>
    <property name="share" type="float" value="0.5"/><property name="on" type="bool" value="true"/>
    <property name="off" type="bool" value="false"/><property name="target" type="object" value="7"/>
    <property name="tint" type="color" value="#ff00ff00"/>
    <property name="biome" type="class" propertytype="Biome"><properties>
      <property name="cost" type="int" value="2"/>
      <property name="inner" type="class">${properties(["wet", true, "bool"])}</property>
    </properties></property>
    <property name="loot" type="list"><item type="int" value="1"/><item value="gem"/></property>
    <property name="__proto__" value="harmless"/>
  </properties>`;
  const list = Object.entries(expected).map(([name, value]) =>
    name === "loot" ? { name, type: "list", value: value.map((item) => ({ value: item })) } : { name, value },
  );
  for (const map of [
    tmx({}, tag("objectgroup", {}, tag("object", {}, xml))),
    tmj({}, { type: "objectgroup", objects: [{ properties: list }] }),
    tmj({}, { type: "objectgroup", objects: [{ properties: expected }] }),
  ]) {
    expect(Object.entries(levelFromTiled(map).objects[0].properties)).toEqual(Object.entries(expected));
  }
});

describe("without `read`", () => {
  const ONE = { width: 1, height: 1 };
  const withTile = (values, ...marks) => tag("tileset", { firstgid: 1 }, tag("tile", { id: 0, ...values }, ...marks));
  const tileWith = (...list) => [withTile({}, properties(...list)), csvLayer({}, 1)];
  const object = (layer, values, ...marks) => tag("objectgroup", layer, tag("object", values, ...marks));

  function meaning(...parts) {
    const { blocked, highGround, unbuildable, spawns, exits, costs } = levelFromTiled(tmx(ONE, ...parts));
    const found = {
      blocked: setIn(blocked),
      highGround: setIn(highGround),
      unbuildable: setIn(unbuildable),
      spawns,
      exits,
    };
    return [...Object.keys(found).filter((key) => found[key].length > 0), ...(costs[0] > 1 ? costs : [])].join(" ");
  }

  it.each([
    ["collides", tileWith(["collides", true, "bool"]), "blocked"],
    ["Solid as text", tileWith(["Solid", "True"]), "blocked"],
    ["blocked as a number", tileWith(["blocked", 1, "int"]), "blocked"],
    ["false as text", tileWith(["solid", "false"], ["exit", "0"]), ""],
    ["other text", tileWith(["exit", "level2.tmx"]), ""],
    ["one yes among noes", tileWith(["collides", true, "bool"], ["solid", false, "bool"]), "blocked"],
    ["high_ground", tileWith(["high_ground", true, "bool"]), "blocked highGround"],
    ["a cost", tileWith(["cost", 7, "int"], ["unbuildable", true, "bool"]), "unbuildable 7"],
    ["a cost as text", tileWith(["Cost", "7"]), "7"],
    ["a tile's type", [withTile({ type: "Exit" }), csvLayer({}, 1)], "exits"],
    ["a layer's name", [csvLayer({ name: "High Ground" }, 1)], "blocked highGround"],
    ["a layer's class", [csvLayer({ class: "solid" }, 1)], "blocked"],
    ["a layer with nothing here", [csvLayer({ name: "solid" }, 0)], ""],
    ["a group's name", [tag("group", { name: "Unbuildable" }, csvLayer({}, 1))], "unbuildable"],
    ["a tile's no in a solid layer", [tileWith(["collides", false, "bool"])[0], csvLayer({ name: "solid" }, 1)], ""],
    ["a floor over a wall", [csvLayer({ name: "solid" }, 1), csvLayer({}, 1, properties(["solid", 0]))], "blocked"],
    ["a road over mud", [5, 2].map((cost) => csvLayer({}, 1, properties(["cost", cost]))), "2"],
    ["an object's name and type", [object({}, { name: "Spawn", type: "exit" })], "spawns exits"],
    ["an object's layer", [object({ name: "blocked" }, {})], "blocked"],
    ["an object's property", [object({}, {}, properties(["cost", 9, "int"])), ...tileWith(["cost", 2])], "9"],
    [
      "a tileset's property",
      [tag("tileset", { firstgid: 1 }, properties(["collides", true])), csvLayer({}, 1)],
      "blocked",
    ],
    ["a tileset's class", [tag("tileset", { firstgid: 1, class: "Exit" }), object({}, { gid: 1, y: 5 })], "exits"],
    ["a tileset's cost", [tag("tileset", { firstgid: 1 }, properties(["cost", 4])), csvLayer({}, 1)], "4"],
    ["a tileset's price", [tag("tileset", { firstgid: 1 }, properties(["cost", 900])), csvLayer({}, 1)], ""],
    [
      "a tile's no in a solid tileset",
      [
        tag("tileset", { firstgid: 1 }, properties(["solid", 1]), tag("tile", { id: 0 }, properties(["solid", 0]))),
        csvLayer({}, 1),
      ],
      "",
    ],
    ["an object's references", [object({}, {}, properties(["exit", 2, "object"], ["cost", 300, "object"]))], ""],
    ["a tile's reference", tileWith(["solid", 2, "object"]), ""],
    ["a layer's reference", [csvLayer({}, 1, properties(["spawn", 2, "object"]))], ""],
    ["words that only look alike", [object({ name: "constructor" }, { name: "spawn_a", type: "exits" })], ""],
  ])("knows what to make of %s", (_, parts, expected) => expect(meaning(...parts)).toBe(expected));

  it("a reference in JSON or in a template says nothing, and keeps its value", () => {
    const door = { id: 1, properties: [{ name: "exit", type: "object", value: 2 }] };
    const layer = { type: "objectgroup", objects: [door, { id: 2, template: "door.tj" }] };
    const level = levelFromTiled(tmj(ONE, layer), { file: filesOf({ "door.tj": { object: door } }) });
    expect(level.exits).toEqual([]);
    expect(level.objects).toMatchObject([1, 2].map((id) => ({ id, properties: { exit: 2 } })));
  });

  it("alone does a cost have to be one", () => {
    const map = tmx(ONE, withTile({}, properties(["cost", 500, "int"])), csvLayer({ name: "Shop" }, 1));
    expect(() => levelFromTiled(map)).toThrow(/layer "Shop": without a `read`.*"cost" must be .*255; got 500/);
    expect(levelFromTiled(map, { read: () => ({ cost: 2 }) }).costs).toEqual(Uint8Array.of(2));
  });
});

it("gives the map's own properties, which are no words of its cells", () => {
  const level = levelFromTiled(
    tmx({}, properties(["waves", 3, "int"], ["solid", true, "bool"]), csvLayer({}, Array(12).fill(1))),
  );
  expect([level.properties, setIn(level.blocked)]).toEqual([{ waves: 3, solid: true }, []]);
});

it("keeps a layer's tile on the cell that it is painted in, whatever its picture's size and offset", () => {
  const tileset = tag("tileset", { firstgid: 1, tilewidth: 20, tileheight: 30 }, tag("tileoffset", { x: 10, y: -10 }));
  const layer = csvLayer({ name: "solid" }, Array(12).fill(0).with(9, 1));
  expect(setIn(levelFromTiled(tmx({}, tileset, layer)).blocked)).toEqual([9]);
});
