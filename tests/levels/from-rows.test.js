import { levelFromRows, parseLevel } from "mazefield";
import { expect, it } from "vitest";
import { expectError } from "../support/errors.js";

it.each([
  ["numbers", [0, 2, 0], [-0, 0, Infinity]],
  ["booleans", [false, true, false], [false, false, true]],
  ["gaps", [null, 1, undefined], [null, null, true]],
  ["typed arrays", Uint8Array.of(0, 9, 0), Float32Array.of(0, 0, 0.5)],
  ["big integers", BigInt64Array.of(0n, 9n, 0n), [0n, 0n, 1n]],
])("takes what is truthy for a wall in rows of %s", (_, ...rows) => {
  expect(levelFromRows(rows)).toEqual(parseLevel(".#.\n..#"));
});

it.each([
  ["text", ["001"], TypeError, /row 0, column 0\) is "0"/],
  [
    "split CSV",
    [
      [0, 0],
      [0, "1"],
    ],
    TypeError,
    /rows\[1\]\[1\] .* is "1"/,
  ],
  ["empty text", [[""]], TypeError, /is ""/],
  ["objects", [[null, { index: 0 }]], TypeError, /row 0, column 1\) is an object/],
  ["lists", [[[0]]], TypeError, /is an Array/],
  ["-1 for empty", [[1], [-1]], RangeError, /row 1, column 0\) is -1/],
  ["NaN", [[Number.NaN]], RangeError, /is NaN/],
])("asks for `read` when the tiles are %s", (_, rows, type, message) => {
  expectError(() => levelFromRows(rows), type, message);
  expect(() => levelFromRows(rows)).toThrow(/Pass read.*parseLevel/);
});

it("takes a flag that is not text for what it is, truthy or not", () => {
  const rows = [[0, 1, null, undefined, "", { name: "rock" }]];
  expect(levelFromRows(rows, { read: (blocked) => ({ blocked }) })).toEqual(parseLevel(".#...#"));
});

it.each(["blocked", "spawn", "exit", "unbuildable", "highGround"])(
  "refuses %s as text, a list or a function",
  (key) => {
    for (const value of ["0", "false", [], () => false]) {
      const read = () => ({ [key]: value });
      expectError(
        () => levelFromRows([[0]], { read }),
        TypeError,
        new RegExp(`^${key} in .*rows.0..0. must be true or false`),
      );
    }
  },
);

it("asks `read` what each tile is, and tells it where", () => {
  const tiles = {
    a: { spawn: true },
    b: { blocked: true },
    c: { cost: 7 },
    d: { unbuildable: true },
    e: { exit: true },
  };
  const calls = [];
  const read = (tile, x, y) => {
    calls.push(`${tile}${x}${y}`);
    return tiles[tile] ?? {};
  };
  expect(levelFromRows(["abc", "def"], { read, layout: "odd-q" })).toEqual(parseLevel("S#7\n_E.", { layout: "odd-q" }));
  expect(calls).toEqual(["a00", "b10", "c20", "d01", "e11", "f21"]);
});

it("makes high ground a wall, whatever `blocked` says", () => {
  expect(levelFromRows([[0]], { read: () => ({ highGround: true, blocked: false }) })).toEqual(parseLevel("^"));
});

it("lets one tile be several things", () => {
  const made = levelFromRows([[0]], { read: () => ({ spawn: true, exit: true, unbuildable: true, cost: 255 }) });
  expect(made).toMatchObject({ spawns: [0], exits: [0], unbuildable: Uint8Array.of(1), costs: Uint8Array.of(255) });
});

it.each([
  ["no rows", [], {}, RangeError, /rows .*at least one/],
  ["an empty row", [[]], {}, RangeError, /rows .*at least one/],
  ["ragged rows", [[0, 0], [0]], {}, RangeError, /rows\[1\] .*2 tiles.*got 1/],
  ["a flat list", [0, 1], {}, TypeError, /rows\[0\] .*got 0/],
  ["a missing row", [[0], null], {}, TypeError, /rows\[1\] .*got null/],
  ["text", "S.E", {}, TypeError, /rows .*got "S\.E"/],
  ["a table for `read`", [[0]], { read: {} }, TypeError, /read must be a function/],
  ["a `read` that gives a boolean", [[0]], { read: () => true }, TypeError, /rows\[0\]\[0\] .*got true/],
  ["a `read` that gives a list", [[0]], { read: () => [1] }, TypeError, /rows\[0\]\[0\] .*got an Array/],
  ["a `read` that gives a Map", [[0]], { read: () => new Map() }, TypeError, /plain object; got a Map/],
  [
    "an unknown key",
    [[0]],
    { read: () => ({ wall: true }) },
    RangeError,
    /rows\[0\]\[0\] .*"blocked", .*"cost"; got "wall"/,
  ],
  ["a cost of 0", [[1, 0]], { read: (cost) => ({ cost }) }, RangeError, /rows\[0\]\[1\] .*1 to 255; got 0/],
  ["a cost of 256", [[256]], { read: (cost) => ({ cost }) }, RangeError, /got 256/],
  ["a layout with diagonals", [[0]], { layout: "odd-r", diagonals: true }, TypeError, /diagonals .*layout/],
])("refuses %s", (_, rows, options, type, message) => expectError(() => levelFromRows(rows, options), type, message));

it("refuses a `read` that returns a promise", () => {
  expect(() => levelFromRows([[1]], { read: async () => ({ blocked: true }) })).toThrow(
    /rows\[0\]\[0\] .*cannot be async/,
  );
});
