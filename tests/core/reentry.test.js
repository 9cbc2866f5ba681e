// Reading an argument can run the game's code, and an array passed in can be one of the library's own.

import { squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

/** An object whose `key` runs `effect` whenever it is read. */
const trapped = (target, key, value, effect) =>
  Object.defineProperty(target, key, { enumerable: true, get: () => effect() ?? value });

onEachBackend("arguments are read first", (pathing) => {
  const WAYS = {
    enemies: (build) => [1, trapped({}, "enemies", [], build)],
    "an enemy": (build) => [1, { enemies: trapped([0], 0, -1, build) }],
    "a route's enemies": (build) => [1, { enemiesByRoute: trapped({}, "main", [], build) }],
    "a cell": (build) => [trapped([0], 0, 1, build)],
  };

  it.each(Object.keys(WAYS))("so a getter on %s that builds cannot seal the board", (way) => {
    for (const method of ["check", "preview", "place"]) {
      const board = pathing.createBoard(level("S.E/..."));
      expect(board[method](...WAYS[way](() => void board.place(4))).reason).toBe("seals-route");
    }
  });

  it("and once, so a list cannot change after it was checked", () => {
    const field = pathing.createField({ grid: squareGrid(4, 4), exits: 0 });
    let reads = 0;
    field.block(Object.defineProperty([0], 0, { get: () => (reads++ === 0 ? 5 : 1e6) }));
    expect([reads, field.blocked.indexOf(1)]).toEqual([1, 5]);
  });
});

onEachBackend("a field's own arrays", (pathing) => {
  const make = () => pathing.createField(level("S..../.##../....E"));

  it("are refused as the output of flow", () => {
    const field = make();
    const inDistances = new Uint8Array(field.distances.buffer, field.distances.byteOffset + 8, 15);
    for (const out of [field.blocked, field.costs, inDistances])
      expectError(() => field.flow(out), RangeError, /^out /);
    expect([field.blocked, field.costs, field.distances]).toEqual([make().blocked, make().costs, make().distances]);
  });

  it("are all that has changed after a rebuild that throws on a cost of 0", () => {
    const field = make();
    field.blocked[1] = 1;
    field.costs[3] = 0;
    expectError(() => field.rebuild(), RangeError, /costs\[3\]/);
    field.blocked[1] = 0;
    field.costs[3] = 1;
    expect([field.flow(), field.distances]).toEqual([make().flow(), make().distances]);
  });
});
