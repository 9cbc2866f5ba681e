import { levelFromLdtk } from "mazefield/ldtk";
import { levelFromTiled } from "mazefield/tiled";
import { describe, expect, it } from "vitest";
import { expectError } from "../../support/errors.js";
import { filesOf, tag, tmj, tmx } from "./support.js";

const MAX_DEPTH = 100;
const FAR_TOO_DEEP = [2000, 50_000];

const nested = (depth, open, inner, close) => open.repeat(depth) + inner + close.repeat(depth);
/** JSON text with `text` in place of the string "@", since JSON.stringify cannot write what is very deep. */
const jsonWith = (value, text) => JSON.stringify(value).replace('"@"', text);

const xmlGroups = (depth, inner) => nested(depth, "<group>", tag("objectgroup", {}, inner), "</group>");
const jsonGroups = (depth) =>
  jsonWith(tmj({}, "@"), nested(depth, '{"type":"group","layers":[', '{"type":"objectgroup","objects":[{}]}', "]}"));

const xmlProperty = (type, content) => tag("properties", {}, tag("property", { name: "p", type }, content));
const XML_PROPERTIES = {
  classes: (depth) => nested(depth, '<properties><property name="p" type="class">', "", "</property></properties>"),
  lists: (depth) => xmlProperty("list", nested(depth - 1, '<item type="list">', "", "</item>")),
};
const jsonClasses = (depth) => nested(depth, '{"p":', "1", "}");
const JSON_PROPERTIES = {
  classes: (depth) => `[{"name":"p","type":"class","value":${jsonClasses(depth)}}]`,
  lists: (depth) => `[${nested(depth, '{"name":"p","type":"list","value":[', "", "]}")}]`,
  "values from before Tiled 1.2": (depth) => `{"p":${jsonClasses(depth)}}`,
};

const tmjWith = (object) => tmj({}, { type: "objectgroup", objects: [object] });
const ldtkWith = (value) => {
  const entity = { px: [0, 0], fieldInstances: [{ __identifier: "p", __value: value }] };
  return { pxWid: 8, pxHei: 8, layerInstances: [{ __gridSize: 8, entityInstances: [entity] }] };
};
const readTileset = (text) =>
  levelFromTiled({ ...tmjWith({ gid: 1 }), tilesets: [{ firstgid: 1, source: "a" }] }, { file: filesOf({ a: text }) });
const readTemplate = (text) => levelFromTiled(tmjWith({ template: "a" }), { file: filesOf({ a: text }) });

/** Each reads a level with one object, from a file in which something is nested `depth` deep. */
const READERS = {
  "groups in TMX": (depth) => levelFromTiled(tmx({}, xmlGroups(depth, tag("object")))),
  "groups in JSON text": (depth) => levelFromTiled(jsonGroups(depth)),
  "groups in parsed JSON": (depth) => levelFromTiled(JSON.parse(jsonGroups(depth))),
  "a field in LDtk": (depth) =>
    levelFromLdtk(jsonWith({ defs: {}, levels: [ldtkWith("@")] }, nested(depth, "[", "", "]"))),
  "a field in an LDtk level's own file": (depth) =>
    levelFromLdtk(
      { defs: {}, levels: [{ externalRelPath: "a" }] },
      { file: () => jsonWith(ldtkWith("@"), jsonClasses(depth)) },
    ),
};
for (const [kind, textOf] of Object.entries(XML_PROPERTIES)) {
  const objectOf = (depth) => tag("object", {}, textOf(depth));
  READERS[`${kind} in the deepest group of a TMX`] = (depth) =>
    levelFromTiled(tmx({}, xmlGroups(MAX_DEPTH, objectOf(depth))));
  READERS[`${kind} in a TSX`] = (depth) =>
    readTileset(tag("tileset", { tilewidth: 10 }, tag("tile", { id: 0 }, textOf(depth))));
  READERS[`${kind} in an XML template`] = (depth) => readTemplate(tag("template", {}, objectOf(depth)));
}
for (const [kind, textOf] of Object.entries(JSON_PROPERTIES)) {
  const object = { properties: "@" };
  READERS[`${kind} in a JSON map`] = (depth) => levelFromTiled(jsonWith(tmjWith(object), textOf(depth)));
  READERS[`${kind} in a JSON tileset`] = (depth) =>
    readTileset(jsonWith({ tilewidth: 10, tiles: [{ id: 0, ...object }] }, textOf(depth)));
  READERS[`${kind} in a JSON template`] = (depth) => readTemplate(jsonWith({ object }, textOf(depth)));
}

it.each(Object.entries(READERS))("%s: read 100 deep, and refused any deeper", (_, readAt) => {
  expect(readAt(MAX_DEPTH).objects).toHaveLength(1);
  expectError(() => readAt(MAX_DEPTH + 1), RangeError, /(groups|property "p") may be nested at most 100 deep$/);
  for (const depth of FAR_TOO_DEEP) expectError(() => readAt(depth), RangeError, /nested at most [14]00 deep$/);
});

describe("XML elements of any name", () => {
  const deep = (depth, open = "<a>") => nested(depth, open, "", "</a>");
  const REFUSAL = /^XML elements may be nested at most 400 deep$/;

  it("are read 400 deep, and refused any deeper", () => {
    expect(levelFromTiled(tmx({}, deep(399), deep(399), "<a/>".repeat(500))).grid.size).toBe(12);
    expectError(() => levelFromTiled(tmx({}, deep(400))), RangeError, REFUSAL);
  });

  it.each([
    ["no end tags, past what the stack holds", tmx({}, "<a>".repeat(50_000))],
    ["attributes that look like an end", tmx({}, deep(500, `<a b="/>" c='/>'>`))],
    ["end tags in comments", tmx({}, deep(500, "<a><!-- > </a> -->"))],
    ["end tags in CDATA", tmx({}, deep(500, "<a><![CDATA[> </a>]]>"))],
    ["end tags in instructions", tmx({}, deep(500, "<a><?b > </a> ?>"))],
    ["the start of a comment in a doctype's name", `<!DOCTYPE a SYSTEM "> <!--">${deep(500)}`],
    ["the start of a comment in a doctype's body", `<!DOCTYPE a [ > <!-- " ]>${deep(500)}`],
  ])("are counted with %s", (_, text) => expectError(() => levelFromTiled(text), RangeError, REFUSAL));

  it("are not counted in comments, CDATA or instructions", () => {
    const tags = "<a>\n".repeat(500);
    expect(levelFromTiled(tmx({}, `<!--${tags}--><![CDATA[${tags}]]><?b ${tags}?>`)).grid.size).toBe(12);
  });
});

describe("parsed JSON", () => {
  /** An object whose member `key` lists the object itself, twice. */
  function cyclic(members, key) {
    const object = { ...members };
    return Object.assign(object, { [key]: [object, object] });
  }

  it.each([
    ["a group", levelFromTiled, tmj({}, cyclic({ type: "group" }, "layers"))],
    ["a list", levelFromTiled, tmjWith({ properties: [cyclic({ name: "p", type: "list" }, "value")] })],
    ["a class", levelFromTiled, tmjWith({ properties: [{ name: "p", value: cyclic({}, "p") }] })],
    ["an LDtk field", levelFromLdtk, { defs: {}, levels: [ldtkWith(cyclic({}, "p"))] }],
  ])("is refused if %s holds itself", (_, levelFrom, source) => {
    expectError(() => levelFrom(source), RangeError, /nested at most 100 deep$/);
  });

  it("may have cycles in members that are not read", () => {
    expect(levelFromTiled(tmjWith(cyclic({}, "neighbors"))).objects).toHaveLength(1);
  });

  it("never overflows the stack with a deep list in place of an id or of tiles", () => {
    const list = JSON.parse(nested(50_000, "[", "", "]"));
    expect(levelFromTiled(tmjWith({ id: list })).objects).toHaveLength(1);
    const map = tmj({ infinite: true }, { type: "tilelayer", width: 1, height: 1, data: list });
    expectError(() => levelFromTiled(map), RangeError, /a tile's id must be .*got an Array/);
  });
});
