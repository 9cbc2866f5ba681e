import { createHorde } from "mazefield/steering";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

/** Each puts enemies 1 to 5 on the cells of those numbers, and returns what targets them. */
const KINDS = {
  crowd({ crowd }) {
    for (let cell = 1; cell <= 5; cell++) crowd.add({ cell, speed: 1 });
    return crowd;
  },
  horde({ field }) {
    const horde = createHorde(field);
    horde.move({ x: Float64Array.of(0.5, 1.5, 2.5, 3.5, 4.5, 5.5), y: new Float64Array(6).fill(0.5), speed: 1 }, 0);
    return horde;
  },
};

onEachBackend("a score of the game's own", (pathing) => {
  describe.each(Object.keys(KINDS))("for a %s", (kind) => {
    const board = pathing.createBoard(level("S......E"));
    const enemies = KINDS[kind](board);
    /** Enemies 1 to 4 are in range. */
    const target = (options) => enemies.target(3, 0.5, 1.5, options);
    const health = [99, 3, 8, undefined, 8, 99];
    const [prefer, where] = [(id) => health[id], (id) => health[id] !== undefined];

    it("picks the highest in range, and of equals the lowest id", () => {
      expect(target({ prefer, where })).toBe(2);
      expect(
        [() => -Infinity, (id) => id, (id) => (id === 3 ? Infinity : 0)].map((prefer) => target({ prefer })),
      ).toEqual([1, 4, 3]);
      expect(enemies.target(50, 50, 1, { prefer })).toBeUndefined();
    });

    it("gives way to keep, and is asked once about each enemy that where accepts", () => {
      const asked = [];
      const noting = (id) => asked.push(id);
      expect([1, 3, 5].map((keep) => target({ prefer, where, keep }))).toEqual([1, 2, 2]);
      expect([target({ prefer: noting, keep: 1 }), target({ prefer: noting, where }), asked]).toEqual([
        1,
        4,
        [1, 2, 4],
      ]);
    });

    it("must be a number, and may change nothing", () => {
      const before = JSON.stringify(board);
      expectError(
        () => target({ prefer: () => NaN }),
        RangeError,
        /^the score from prefer\(1\) must be a number; got NaN/,
      );
      expectError(() => target({ prefer }), TypeError, /^the score from prefer\(3\) must be a number; got undefined/);
      expectError(() => target({ prefer: async () => 1 }), TypeError, /got a Promise/);
      expectError(
        () => target({ prefer: () => board.setCost(1, 2) }),
        Error,
        /cannot be changed from inside .*"prefer"/,
      );
      expect([JSON.stringify(board), board.remove(1)]).toEqual([before, 0]);
    });
  });
});
