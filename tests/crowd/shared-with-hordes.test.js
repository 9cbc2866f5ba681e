import { createHorde } from "mazefield/steering";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

/** More than the first shortlist holds. */
const COUNT = 10;

/** Each puts COUNT enemies in a line to the exit, and returns who moves them, and their ids from last to first. */
const LINES = {
  crowd({ crowd }) {
    return [crowd, Array.from({ length: COUNT }, (_, cell) => crowd.add({ cell, speed: 1 }))];
  },
  horde(board) {
    const horde = createHorde(board.route("main"));
    const ids = [...Array(COUNT).keys()];
    horde.move({ x: Float64Array.from(ids, (cell) => cell + 0.5), y: new Float64Array(COUNT).fill(0.5), speed: 0 }, 0);
    return [horde, ids];
  },
};

onEachBackend("the crowd and hordes", (pathing) => {
  describe.each(Object.keys(LINES))("a %s", (kind) => {
    const line = () => LINES[kind](pathing.createBoard(level("S..........E")));

    it("asks `where` about `keep`, and then from the best down, once each", () => {
      const [enemies, ids] = line();
      for (const keep of [undefined, ...ids]) {
        const asked = [];
        expect(enemies.target(0, 0, 20, { keep, where: (id) => void asked.push(id) })).toBeUndefined();
        expect(asked).toEqual([...ids.filter((id) => id === keep), ...ids.filter((id) => id !== keep).reverse()]);
      }
    });

    it("refuses a `where` that returns a promise, and takes anything else that is truthy", () => {
      const [enemies, ids] = line();
      const message = /^where must return true or false, so it cannot be async.*write where: /;
      const late = (id) => id === ids[0] && Promise.resolve(false);
      for (const where of [async () => false, late]) {
        expectError(() => enemies.within(0, 0, 20, { where }), TypeError, message);
        expectError(() => enemies.target(0, 0, 20, { where }), TypeError, message);
        expectError(() => enemies.target(0, 0, 20, { where, keep: ids[0] }), TypeError, message);
      }
      expect(enemies.within(0, 0, 20, { where: (id) => (id === ids[2] ? {} : null) })).toEqual([ids[2]]);
    });

    it("goes by the length left and not by the cost, for first and last", () => {
      const board = pathing.createBoard(level("E.........S..E"));
      // The enemy on 9 has 4 cells to go at a cost of 6, and the one on 5 has 5 at a cost of 5.
      board.setCost([11, 12], 2);
      const [enemies, ids] = LINES[kind](board);
      const where = (id) => id === ids[5] || id === ids[9];
      expect(["first", "last"].map((prefer) => enemies.target(0, 0, 20, { prefer, where }))).toEqual([ids[9], ids[5]]);
    });

    it("says what to save in its place", () => {
      expectError(
        () => JSON.stringify({ enemies: line()[0] }),
        TypeError,
        new RegExp(`^a ${kind} cannot be saved.*Save .*board`),
      );
    });

    it("cannot be extended, so that Vue leaves it alone", () => expect(Object.isExtensible(line()[0])).toBe(false));
  });
});
