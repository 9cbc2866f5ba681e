import { expect, it } from "vitest";
import { checksumOf } from "../../../dist/internals.js";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { richBoard, throughText } from "../../support/saves.js";

onEachBackend("loading", (pathing) => {
  const saved = throughText(richBoard(pathing));
  const load = (change) => () => pathing.loadBoard({ ...saved, ...change });
  const grid = (change) => ({ grid: { ...saved.grid, ...change } });

  it.each([
    ["text that was not parsed", JSON.stringify(saved), /JSON\.parse/],
    ["an empty slot", null, /saved .*got null/],
    ["some other object", { level: 3 }, /format .*got undefined/],
  ])("refuses %s", (_, value, message) => expectError(() => pathing.loadBoard(value), TypeError, message));

  it.each(Object.keys(saved))("names %s when it is missing", (key) => {
    expectError(load({ [key]: undefined }), TypeError, new RegExp(key));
  });

  it.each(Object.keys(saved.grid))("names the grid's %s when it is missing", (key) => {
    expectError(load(grid({ [key]: undefined })), TypeError, new RegExp(key));
  });

  it.each([
    ["a newer format", { format: 5, grid: "changed" }, /format 5.*newer/],
    ["format 0", { format: 0 }, /format .*got 0/],
    ["truncated terrain", { terrain: saved.terrain.slice(0, 4) }, /terrain .*8 characters.*got 4/],
    ["costs that are too long", { costs: `${saved.costs}AAAA` }, /costs .*60 characters.*got 64/],
    ["towers that are not base64", { towers: "AAAA AAA" }, /towers .*base64/],
    ["an oversized grid", grid({ width: 100_000, height: 100_000 }), /at most 16777216 cells/],
    ["a grid larger than its terrain", grid({ width: 4096, height: 4096 }), /terrain .*got 8/],
    ["more spawns than cells", { spawns: Array(46).fill(0) }, /spawns .*at most 45/],
    ["a spawn off the grid", { spawns: [45] }, /spawns\[0\] .*got 45/],
    ["a cost of 0", { costs: `AAAA${saved.costs.slice(4)}` }, /costs\[0\] .*got 0/],
    ["a tower on a wall", { towers: saved.terrain }, /tower on cell 4 .*wall/],
    ["a tower on an exit", { exits: [21] }, /tower on cell 21 .*exit/],
    ["ids out of order", { enemies: saved.enemies.toReversed() }, /id in enemies\[1\]/],
    ["an id not yet given out", { lastId: 4 }, /id in enemies\[3\]/],
    ["a moved exit", { exits: [7, 44] }, /checksum.*edited/],
    ["a lost enemy", { enemies: saved.enemies.slice(0, -1) }, /checksum.*edited/],
    ["a moved origin", grid({ origin: { x: 0, y: 0 } }), /checksum.*edited/],
  ])("refuses %s", (_, change, message) => expectError(load(change), RangeError, message));

  /** As a tool that edits saves would leave it, checksum and all. */
  function loadResealed(change) {
    return load({ ...change, checksum: checksumOf({ ...saved, ...change }) });
  }

  it("takes an edit that is sealed again and keeps to the rules", () => {
    expect(loadResealed({ enemies: [[2, 0, 10, 1.25, 1, false]] })().crowd.get(2).cell).toBe(10);
  });

  it.each([
    ["a spawn in a wall", { spawns: [4] }, /spawn 4 .*wall/],
    ["no exit", { exits: [] }, /exits must hold at least one cell/],
    ["a walker in a wall", { enemies: [[1, 4, 4, 0, 1, false]] }, /enemy 1 .*wall/],
    ["a walker across a corner", { enemies: [[1, 12, 22, 0.5, 1, false]] }, /enemy 1 .*wall/],
    ["a walker that leaps", { enemies: [[1, 0, 2, 0.5, 1, false]] }, /enemy 1 .*do not touch/],
    ["a walker that wraps around the edge", { enemies: [[1, 8, 9, 0.5, 1, false]] }, /enemy 1 .*do not touch/],
    ["a walker past the end of its step", { enemies: [[1, 0, 1, 1, 1, false]] }, /enemy 1 has travelled/],
  ])("refuses %s, even when sealed again", (_, change, message) =>
    expectError(loadResealed(change), RangeError, message),
  );
});
