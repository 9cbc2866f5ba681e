// Tiled saves one map in several forms, which must all read alike.

import { levelFromTiled } from "mazefield/tiled";
import { expect, it, vi } from "vitest";
import { csvLayer, idsOf, setIn, survey, tag, tmj, tmx } from "./support.js";

it("lists have plain items at any depth of a class, in XML and in JSON", () => {
  const members = (...list) => tag("properties", {}, ...list);
  const xmlItems = [
    tag("item", { type: "int", value: 1 }),
    tag("item", { type: "list" }, tag("item", { type: "bool", value: true })),
    tag(
      "item",
      { type: "class" },
      members(tag("property", { name: "value", type: "list" }, tag("item", { value: "a" }))),
    ),
  ];
  const xmlList = tag("property", { name: "sizes", type: "list" }, ...xmlItems);
  const xml = tmx({}, members(tag("property", { name: "wave", type: "class" }, members(xmlList))));
  const sizes = [
    { type: "int", value: 1 },
    { type: "list", value: [{ type: "bool", value: true }] },
    { type: "class", value: { value: [{ type: "string", value: "a" }] } },
  ];
  const json = tmj({ properties: [{ name: "wave", type: "class", value: { sizes } }] });
  for (const map of [xml, json]) {
    expect(levelFromTiled(map).properties).toEqual({ wave: { sizes: [1, [true], { value: ["a"] }] } });
  }
});

it("a reference in a tileset from before Tiled 1.2 is neither true nor a cost", () => {
  const tileset = {
    firstgid: 1,
    tileproperties: { 0: { solid: 7, exit: 7, cost: 7 }, 1: { solid: 7 } },
    tilepropertytypes: { 0: { solid: "object", exit: "object", cost: "object" }, 1: { solid: "int" } },
  };
  const level = levelFromTiled(tmj({ width: 2, height: 1, tilesets: [tileset] }, { type: "tilelayer", data: [1, 2] }));
  expect([setIn(level.blocked), level.exits, [...level.costs]]).toEqual([[1], [], [1, 1]]);
});

it.each(["\r\n", "\r"])("CSV with %j for a line end is not copied for each line", (lineEnd) => {
  const text = tmx({ width: 1, height: 500 }, csvLayer({}, Array(500).fill(7).join(",\n")));
  function read(source) {
    const slice = vi.spyOn(String.prototype, "slice");
    const ids = idsOf(survey(levelFromTiled, source));
    const copies = slice.mock.calls.length;
    slice.mockRestore();
    return { ids, copies };
  }
  expect(read(text.replaceAll("\n", lineEnd))).toEqual({ ids: Array(500).fill(7), copies: read(text).copies });
});
