import { expect, it } from "vitest";
import { checksumOf } from "../../dist/internals.js";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";
import { throughText } from "../support/saves.js";

onEachBackend("enemies in a save", (pathing) => {
  const routes = { wide: { bodySize: 2, checkpoints: [2] }, ram: { breach: "when-cheaper" } };
  const board = pathing.createBoard({ ...level("S....E/....../.#...."), routes });
  board.place(16);
  const load = (enemy) => {
    const saved = { ...throughText(board), lastId: 1, enemies: [enemy] };
    return pathing.loadBoard({ ...saved, checksum: checksumOf(saved) });
  };

  it.each([
    [[1, 0, 1, 0.5, 1, false], { x: 1, route: "main" }],
    [[1, 2, 3, 0.5, 1, false, "wide", 1], { x: 3.5, y: 1, route: "wide", leg: 1 }],
    [[1, 0, 0, 1, 1, true, "ram", 0, -3.5, 0.5], { x: -2.5, cell: 0, route: "ram" }],
    [[1, 0, 2, 1, 1, true], { x: 1.5, route: "main", remainingLength: 4 }],
  ])("are read from %j, and written the same", (enemy, expected) => {
    expect(load(enemy).crowd.get(1)).toMatchObject(expected);
    expect(load(enemy).toJSON().enemies).toEqual([enemy]);
  });

  it.each([
    ["an unknown route", [1, 0, 0, 0, 1, false, "wider", 0], RangeError, /"route" in enemies\[0\] .*got "wider"/],
    ["a leg too many", [1, 0, 0, 0, 1, false, "wide", 2], RangeError, /leg on route "wide" .*0 to 1; got 2/],
    ["a route with no leg", [1, 0, 0, 0, 1, false, "wide"], TypeError, /"leg" in enemies\[0\]/],
    ["half a position", [1, 0, 0, 0, 1, false, "main", 0, 3, null], TypeError, /"y" in enemies\[0\]/],
    ["a body in a wall", [1, 6, 6, 0, 1, false, "wide", 0], RangeError, /enemy 1 is in a wall/],
    ["a breacher on a tower", [1, 16, 16, 0, 1, false, "ram", 0], RangeError, /enemy 1 is in a wall/],
    ["a step on the way in", [1, 0, 1, 0, 1, false, "main", 0, -3, 0], RangeError, /enemy 1 is on its way in/],
    ["a way in that is over", [1, 0, 0, 4, 1, false, "main", 0, -3.5, 0.5], RangeError, /enemy 1 has travelled 4/],
  ])("are refused for %s", (_, enemy, type, message) => expectError(() => load(enemy), type, message));
});
