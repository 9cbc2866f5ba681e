import { parseLevel } from "mazefield";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

const MAP = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";

it.each([
  ["as published", MAP],
  ["with no final line end", MAP.trimEnd()],
  ["from Windows", `\uFEFF${MAP.replaceAll("\n", "\r\n")}`],
  ["between blank lines", `\n\n${MAP}\n\n`],
  ["with trailing spaces and tabs", MAP.replaceAll(" ", "\t").replaceAll("\n", " \n")],
  ["with the width first", MAP.replace("height 2\nwidth 4", "width 4\nheight 2")],
])("reads a map %s", (_, text) => {
  expect(parseLevel(text)).toMatchObject({
    grid: { width: 4, height: 2 },
    blocked: Uint8Array.of(0, 0, 0, 1, 1, 1, 1, 0),
    costs: new Uint8Array(8).fill(1),
    unbuildable: new Uint8Array(8),
    spawns: [],
    exits: [],
  });
});

it.each([
  ["too few rows", MAP.replace("height 2", "height 3"), /height of 3.*after 2/],
  ["too many rows", MAP.replace("height 2", "height 1"), /line 6: .*height of 1/],
  ["the wrong width", MAP.replace("width 4", "width 5"), /line 5, column 5: .*4 cells.*width of 5/],
  ["a last row cut short", MAP.slice(0, -3), /line 6, column 3: .*2 cells/],
  ["no width", MAP.replace("width 4\n", ""), /without a width/],
  ["two heights", MAP.replace("width 4", "height 2"), /line 3: .*height twice/],
  ["a height that is no number", MAP.replace("height 2", "height two"), /line 2: .*"height two"/],
  ["a height of 0", MAP.replace("height 2", "height 0"), /height .*got 0/],
  ["a vast size", MAP.replace("2", "100000").replace("4", "100000"), /at most 16777216 cells/],
  ["no map line", MAP.replace("map\n", ""), /line 4: .*"map"/],
  ["no rows", MAP.slice(0, MAP.indexOf(".")), /no rows/],
  ["a character of the other format", MAP.replace("T", "#"), /line 6, column 2: .*"#"/],
])("refuses a map with %s", (_, text, message) => expectError(() => parseLevel(text), RangeError, message));
