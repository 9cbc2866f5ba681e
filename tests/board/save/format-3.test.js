import { readFileSync } from "node:fs";
import { drawBoard } from "mazefield";
import { expect, it } from "vitest";
import { checksumOf } from "../../../dist/internals.js";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { assertMigrated } from "../../support/saves.js";

// Players have saves like this. Neither the file nor the values below may ever change.
const TEXT = readFileSync(new URL("../../fixtures/format-3.json", import.meta.url), "utf8").trim();

onEachBackend("the frozen format 3 save", (pathing) => {
  const saved = JSON.parse(TEXT);

  it("restores the board, and writes the same parts", () => {
    const board = pathing.loadBoard(saved);
    expect(drawBoard(board).split("\n")).toEqual([
      "S....#C****E",
      "*.3.*#*.TT..",
      "S***.#......",
      "..*..#...T..",
      "S*._.#......",
    ]);
    expect(board.field.fences).toEqual([
      { from: 1, to: 2, oneWay: false },
      { from: 13, to: 14, oneWay: false },
      { from: 25, to: 26, oneWay: true },
      { from: 33, to: 32, oneWay: true },
      { from: 37, to: 25, oneWay: true },
    ]);
    expect(board.field.portals).toEqual([
      { from: 16, to: 18, length: 4, oneWay: true },
      { from: 18, to: 16, length: 4, oneWay: true },
      { from: 39, to: 42, length: 6, oneWay: true },
    ]);
    expect(board.routes).toMatchObject([
      { name: "main", spawns: [0, 24], exits: [11] },
      { name: "archer", spawns: [48], reach: 1.5, breach: "when-sealed" },
      { name: "late", spawns: [], checkpoints: [6] },
    ]);
    expect(board.tile(45)).toMatchObject({ unbuildable: true, strength: 9 });
    expect(board.lanes).toMatchObject([
      { cost: 15.5, waypoints: [0, 12, 25, 27, 16, 18, 7, 11], jumps: [4] },
      { cost: 14, waypoints: [24, 27, 16, 18, 7, 11], jumps: [2] },
      { cost: 14, waypoints: [48, 49, 16, 18, 7, 10], jumps: [2] },
    ]);
    assertMigrated(pathing, board, TEXT);
  });

  it("restores the wave, which plays on", () => {
    const { crowd } = pathing.loadBoard(saved);
    expect([1, 2, 3, 4, 5].map((id) => crowd.get(id))).toMatchObject([
      // In the first half of a portal, in the second half of another, and on the way down a ledge.
      { cell: 16, x: 64, y: 28, dx: 0, dy: 0, remainingCost: 8.25 },
      { cell: 42, x: 96, y: 60, dx: 0, dy: 0, remainingCost: 8.75, route: "archer" },
      { cell: 26, x: 26, y: 44, remainingCost: 12.375 },
      // On its flight to cell 59, which is no longer an exit.
      { flying: true, x: 136, y: 76, dx: 1, dy: 0, remainingCost: 6.5 },
      { route: "late", leg: 0, remainingCost: 14.734834957055044 },
    ]);
    const { x, y } = crowd.advance(2);
    expect([...x]).toEqual([96, 117.37258300203048, 42, 176, 29.372583002030478]);
    expect([...y]).toEqual([28, 12, 44, 52, 44]);
    const arrivals = [];
    for (let second = 1; second <= 30; second++) {
      for (const { id, cell } of crowd.advance(1).arrived) arrivals.push(`${id} on ${cell} after ${second}`);
    }
    expect(arrivals).toEqual([
      "2 on 10 after 1",
      "4 on 11 after 2",
      "1 on 11 after 7",
      "5 on 11 after 13",
      "3 on 11 after 23",
    ]);
    expect(crowd.add({ cell: 0, speed: 1 })).toBe(7);
  });

  it.each(["fences", "portals"])("names %s when they are missing, and notices an edit to them", (key) => {
    expectError(() => pathing.loadBoard({ ...saved, [key]: undefined }), TypeError, new RegExp(key));
    expectError(() => pathing.loadBoard({ ...saved, [key]: saved[key].toSpliced(1, 1) }), RangeError, /checksum/);
  });

  it.each([
    [{ fences: [[11, 12, false]] }, /fences\[0\] must be between two cells that share a side/],
    [{ fences: [[25, 26, false]] }, /enemy 3 steps from 25 to 26, across a fence/],
    [{ portals: [[16, 16, 4]] }, /portals\[0\] must lead to another cell/],
    [{ portals: saved.portals.with(0, [16, 18, 5]) }, /enemy 1 is in a portal from 16 to 18 that is not there/],
    [{ portals: [] }, /cannot reach an exit/],
    [{ enemies: [[1, 16, 18, 4, 1, false, "main", 0, 4]] }, /enemy 1 has travelled 4 of a step that is 4 long/],
    [{ enemies: [[1, 16, 16, 0, 1, false, "main", 0, 4]] }, /enemy 1 is in a portal from 16 to 16 that is not there/],
    [{ enemies: [[1, 16, 18, 1, 1, true, "main", 0, 4]] }, /enemy 1 flies, but is in a portal/],
  ])("refuses a broken rule even when sealed again (%#)", (change, message) => {
    const edited = { ...saved, ...change };
    expectError(() => pathing.loadBoard({ ...edited, checksum: checksumOf(edited) }), RangeError, message);
  });
});
