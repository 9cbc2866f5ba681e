import { readFileSync } from "node:fs";
import fc from "fast-check";
import { levelFromLdtk } from "mazefield/ldtk";
import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { damaged, readOrRefused } from "../../support/damage.js";
import { expectError, thrownBy } from "../../support/errors.js";
import { base64, csvLayer, filesOf, idsOf, survey, tag, tmj, tmx } from "./support.js";

const ones = (count) => Array(count).fill(1);
const stored = (compression, data) => tmj({}, { type: "tilelayer", name: "L", encoding: "base64", compression, data });
const withTileset = (source) => tmx({}, tag("tileset", { firstgid: 1, source }));
const withObject = (values, ...shape) => tmx({}, tag("objectgroup", { name: "L" }, tag("object", values, ...shape)));
const chunkAt = (x, y) => ({ x, y, width: 1, height: 1, data: [1] });
const file = filesOf({
  "map.tmx": tmx({}),
  "cut.tsx": "<tileset>",
  "orphan.tx": tag("template", {}, tag("tileset", { firstgid: 1, source: "gone.tsx" }), tag("object")),
});

describe("levelFromTiled refuses", () => {
  it.each([
    ["an unknown compression", stored("lz4", "AAAA"), /^layer "L": "lz4" compression is not .*Tile Layer Format/],
    ["an unknown orientation", tmx({ orientation: "round" }), /^orientation must be one of .*got "round"/],
    ["a skew that leaves no area", tmx({ orientation: "oblique", skewx: 10, skewy: 10 }), /flattens or mirrors/],
    [
      "a staggered map that is vast once turned",
      tmx({ orientation: "staggered", width: 5000 }),
      /^a staggered .*at most/,
    ],
    ["LDtk's simplified export", { layers: ["a.png"], entities: {}, customFields: {} }, /Pass the project's .ldtk/],
    ["a missing tileset", withTileset("gone.tsx"), /^tileset "gone.tsx": no such file/],
    ["a damaged tileset", withTileset("cut.tsx"), /^tileset "cut.tsx": .*XML is damaged/],
    ["a map for a tileset", withTileset("map.tmx"), /^tileset "map.tmx": expected a Tiled tileset; .*"map"/],
    ["a missing template", withObject({ id: 4, template: "gone.tx" }), /^layer "L": object 4: template "gone.tx": no/],
    ["a template's missing tileset", withObject({ template: "orphan.tx" }), /"orphan.tx": tileset "gone.tsx"/],
    ["short CSV", tmx({}, csvLayer({ name: "L" }, ones(11))), /^layer "L": its data ends after 11 of its 12 tiles/],
    ["long CSV", tmx({}, csvLayer({ name: "L" }, ones(13))), /^layer "L": .*more than the 12 tiles/],
    ["a word in CSV", tmx({}, csvLayer({ name: "L" }, [...ones(11), "x"])), /^layer "L": a tile's id .*got "x"/],
    ["a negative id", tmj({}, { type: "tilelayer", name: "L", data: [...ones(11), -1] }), /^layer "L": .*got -1/],
    ["a layer with no data", tmx({}, tag("layer", { name: "L" })), /^layer "L": its data ends after 0/],
    ["damaged base64", stored("", "?"), /^layer "L": its base64 data is damaged/],
    ...["", "zlib", "gzip"].flatMap((kind) => [
      [`too few ${kind} tiles`, stored(kind, base64(ones(11), kind)), /^layer "L": its data ends after 11/],
      [
        `far too many ${kind} tiles`,
        stored(kind, base64(new Uint32Array(1e6), kind)),
        /^layer "L": .*more than the 12/,
      ],
      [`${kind} data cut short`, stored(kind, base64(ones(12), kind).slice(0, 12)), /^layer "L": its /],
    ]),
    ["a vast map", tmx({ width: 1e5, height: 1e5 }), /at most 16777216 cells/],
    ["a vast layer", tmx({}, csvLayer({ name: "L", width: 1e5, height: 1e5 }, 1)), /^layer "L": .*at most 16777216/],
    [
      "chunks that are far apart",
      tmj({ infinite: true }, { type: "tilelayer", chunks: [chunkAt(0, 0), chunkAt(-9999, 9999)] }),
      /at most 16777216 cells .*10000 x 10000/,
    ],
    ["tiles of no size", tmx({ tilewidth: 0 }), /tilewidth must be an integer from 1/],
    ["a position that is no number", withObject({ name: "Gate", x: "left" }), /^layer "L": object "Gate": x must be/],
    ["a null position", tmj({}, { type: "objectgroup", objects: [{ x: null }] }), /object 1: x must be .*got null/],
    ["a layer of no known type", tmj({}, { type: "tiles", name: "L" }), /^layer "L": type must be one of/],
    ["half a corner", withObject({}, tag("polygon", { points: "0,0 1" })), /^layer "L": object 1: y must be/],
    ["an empty file", " \n", /got an empty file/],
    ["a path", "maps/one.tmx", /expected the text of a Tiled map; got "maps\/one.tmx"/],
    ["a web page", "<html></html>", /expected a Tiled map; got a file of type "html"/],
    ["a tileset", { type: "tileset" }, /type "tileset"/],
    ["an LDtk project", { defs: {} }, /for levelFromLdtk/],
    ["other JSON", '{"name":"x"}', /no "layers"/],
    ["JSON cut short", '{"layers":[', /JSON is damaged/],
  ])("%s", (_, map, cause) => expectError(() => levelFromTiled(map, { file }), RangeError, cause));

  it.each([
    ["bytes", Buffer.from(tmx({})), {}, /map must be the text of a file, or parsed JSON; got a Uint8Array/],
    ["a promise", Promise.resolve(""), {}, /got a Promise/],
    ["no options", tmx({}), null, /options must be an object/],
    ["a `read` that is none", tmx({}), { read: 1 }, /read must be a function/],
    ["a `read` that gives true", tmx({}), { read: () => true }, /result of read for column 0, row 0/],
    ["an async `read`", tmx({}), { read: async () => ({ blocked: true }) }, /cannot be async; got a Promise/],
    ["a flag as text", tmx({}), { read: () => ({ blocked: "false" }) }, /^blocked in .*column 0, row 0 .*got "false"/],
    ["`walls` with `read`", tmx({}), { read: () => {}, walls: 1 }, /pass one or the other/],
    ["`walls` of another kind", tmx({}), { walls: [1, /wall/] }, /^walls\[1\] must be a name, or a tile's id/],
    ["no `file`", withTileset("a.tsx"), {}, /^tileset "a.tsx" .*pass a `file` option/],
    ["diagonals on hexagons", tmx({ orientation: "hexagonal" }), { diagonals: false }, /this map is hexagonal/],
  ])("%s", (_, map, options, cause) => expectError(() => levelFromTiled(map, options), TypeError, cause));

  it("a `read` that gives an unknown key", () => {
    const read = () => ({ wall: true });
    expectError(() => levelFromTiled(tmx({}), { read }), RangeError, /column 0, row 0 .*"blocked", .*got "wall"/);
  });

  it("a `file` that gives no text, and a bad cost or point", () => {
    expect(() => levelFromTiled(withTileset("a.tsx"), { file: async () => "" })).toThrow(/"a.tsx": .*got a Promise/);
    expect(() => levelFromTiled(tmx({}), { read: ({ x }) => ({ cost: 2 - x }) })).toThrow(/column 2, row 0 .*got 0/);
    expect(() => levelFromTiled(tmx({})).toMap({ x: 1 })).toThrow(/point.y must be a finite number/);
  });
});

it.each(["zlib", "gzip"])("%s data with any one bit wrong is never misread", (compression) => {
  const ids = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
  const clean = Buffer.from(base64(ids, compression), "base64");
  for (let bit = 0; bit < 8 * clean.length; bit++) {
    const bytes = Buffer.from(clean.map((byte, index) => (index === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
    const map = stored(compression, bytes.toString("base64"));
    const level = readOrRefused(() => survey(levelFromTiled, map), /^layer "L": its /);
    if (level) expect(idsOf(level)).toEqual(ids);
  }
});

it("passes on what `read` throws, and keeps what `file` throws as the cause", () => {
  const error = new Error("mine");
  const fail = () => {
    throw error;
  };
  expect(thrownBy(() => levelFromTiled(tmx({}), { read: fail }))).toBe(error);
  expect(thrownBy(() => levelFromTiled(withTileset("a.tsx"), { file: fail })).cause).toBe(error);
});

const sample = (name) => readFileSync(`examples/levels/${name}`, "utf8");
const polygon = [0, 9, 30].map((x) => ({ x, y: x % 7 }));
const JSON_MAP = JSON.stringify(
  tmj(
    { orientation: "hexagonal", hexsidelength: 4, tilesets: [{ firstgid: 1, ...JSON.parse(sample("marsh.tsj")) }] },
    stored("gzip", base64([...ones(11), 2], "gzip")).layers[0],
    { type: "group", offsetx: 3, layers: [{ type: "objectgroup", objects: [{ polygon }, { gid: 1, rotation: 30 }] }] },
  ),
);

it.each([
  ["TMX", levelFromTiled, sample("marsh.tmx")],
  ["Tiled's JSON", levelFromTiled, JSON_MAP],
  ["LDtk", levelFromLdtk, sample("keep.ldtk")],
])("damaged %s is read, or refused with a cause and never by accident", (_, levelFrom, text) => {
  const outcomes = { read: 0, refused: 0 };
  const options = { file: filesOf({ "marsh.tsj": sample("marsh.tsj") }) };
  const property = fc.property(damaged(fc.constant(text), fc.constantFrom(...'0-9x ",.')), (broken) => {
    outcomes[readOrRefused(() => levelFrom(broken, options), /^[^\n]{10,}$/) ? "read" : "refused"]++;
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(50);
});

it.each([
  ["Tiled's JSON", levelFromTiled, JSON_MAP],
  ["LDtk", levelFromLdtk, sample("keep.ldtk")],
])("%s with any one value of the wrong kind is read, or refused with a cause", (_, levelFrom, text) => {
  let values = 0;
  JSON.parse(text, () => values++);
  for (let target = 0; target < values - 1; target++) {
    for (const wrong of [null, "x", -1.5, [], [null], {}]) {
      let index = 0;
      const source = JSON.parse(text, (_, value) => (index++ === target ? wrong : value));
      readOrRefused(() => levelFrom(source), /^[^\n]{10,}$/);
    }
  }
});
