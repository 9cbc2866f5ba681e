import { hexGrid, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { assertQueries } from "../support/enemies.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";
import { seeded } from "../support/random.js";

onEachBackend("targeting", (pathing, firstSeed) => {
  it("takes the first to be the one with the least way left, whatever that costs", () => {
    const { crowd } = pathing.createBoard(level("S...9E"));
    const [flyer, walker] = [0, 3].map((cell) => crowd.add({ cell, speed: 1, flying: cell === 0 }));
    expect(crowd.get(walker)).toMatchObject({ remainingCost: 10, remainingLength: 2 });
    expect([crowd.target(2, 0.5, 9), crowd.target(2, 0.5, 9, { prefer: "last" })]).toEqual([walker, flyer]);
    expect(crowd.advance(2).arrived).toMatchObject([{ id: walker }]);
  });

  it("counts the rim, and gives ties to the lowest id", () => {
    const { crowd } = pathing.createBoard(level("S...E...S"));
    for (const cell of [6, 2, 2, 0]) crowd.add({ cell, speed: 1 });
    expect([2, 1.999, 0, Infinity].map((radius) => crowd.within(4.5, 0.5, radius))).toEqual([
      [1, 2, 3],
      [],
      [],
      [1, 2, 3, 4],
    ]);
    for (const prefer of ["first", "last", "nearest"]) expect(crowd.target(4.5, 0.5, 2, { prefer })).toBe(1);
    expect(crowd.within(0.5, 0.5, 0)).toEqual([4]);
  });

  it("finds nobody in a crowd that is empty or has emptied", () => {
    const { crowd } = pathing.createBoard(level("S.E"));
    const look = () => [crowd.within(0, 0, Infinity), crowd.target(0, 0, Infinity)];
    expect(look()).toEqual([[], undefined]);
    crowd.add({ cell: 0, speed: 1 });
    expect(look()).toEqual([[1], 1]);
    crowd.remove(1);
    expect(look()).toEqual([[], undefined]);
  });

  it("ranks afresh after an edit, with no advance", () => {
    const board = pathing.createBoard(level("S..E..S/......."));
    for (const cell of [1, 5]) board.crowd.add({ cell, speed: 1 });
    expect(board.crowd.target(3, 1, 9)).toBe(1);
    board.place(2);
    expect(board.crowd.target(3, 1, 9)).toBe(2);
  });

  it("names a bad argument", () => {
    const { crowd } = pathing.createBoard(level("S.E"));
    for (const query of ["within", "target"]) {
      expectError(() => crowd[query](NaN, 0, 1), RangeError, /^x must be a finite number; got NaN/);
      expectError(() => crowd[query](0, "1", 1), TypeError, /^y must be/);
      for (const radius of [-1, NaN]) expectError(() => crowd[query](0, 0, radius), RangeError, /^radius must be/);
      expectError(() => crowd[query](0, 0), TypeError, /^radius must be/);
      expectError(() => crowd[query](0, 0, 1, { flying: 1 }), TypeError, /^flying must be/);
      expectError(() => crowd[query](0, 0, 1, "last"), TypeError, /^options must be an object/);
    }
    expectError(
      () => crowd.target(0, 0, 1, { prefer: "closest" }),
      RangeError,
      /"first", "last", "nearest"; got "closest"/,
    );
  });

  it.each([
    ["squares", squareGrid(60, 40, { cellSize: 0.3, origin: { x: -7, y: 1e5 } })],
    ["hexagons", hexGrid(40, 50, { layout: "even-q" })],
    ["a corridor", squareGrid(300, 1)],
  ])("agrees with a scan as thousands come, move and go on %s", (_, grid) => {
    const random = seeded(firstSeed + grid.size);
    const costs = new Uint8Array(grid.size).map(() => random.between(1, 3));
    const { crowd } = pathing.createBoard({ grid, costs, spawns: 0, exits: [grid.size - 1, grid.width >> 1] });
    const enemies = new Map();
    const note = (id) => enemies.set(id, crowd.get(id));
    const add = () => {
      const from = random.chance(0.02) ? { x: random.pick([-1e9, -3]), y: grid.origin.y } : undefined;
      note(crowd.add({ cell: random.below(grid.size), speed: random.below(4), flying: random.chance(0.2), from }));
    };
    let inRange = 0;
    for (const [wave, seconds] of [
      [5000, 0.1],
      [0, 0.1],
      [0, 3],
      [0, 25],
      [300, 0],
      [0, 60],
    ]) {
      for (let count = 0; count < wave; count++) add();
      const { ids } = crowd.advance(seconds);
      enemies.clear();
      ids.forEach(note);
      for (let turn = 0; turn < 25; turn++) {
        const circle = { ...grid.center(random.below(grid.size)), radius: random.pick([1, 3, 12]) * grid.cellSize };
        inRange += assertQueries(crowd, [...enemies.values()], {
          ...circle,
          flying: random.pick([undefined, true, false]),
        });
        for (const id of crowd.within(circle.x, circle.y, circle.radius / 2)) crowd.remove(id) && enemies.delete(id);
        for (let count = random.pick([0, 1, 40]); count > 0; count--) add();
        const moved = random.pick(ids);
        if (crowd.move(moved, { cell: random.below(grid.size) })) note(moved);
      }
    }
    expect(inRange).toBeGreaterThan(1000);
  });

  it("picks off 50,000 in one corridor from the front", () => {
    const { crowd } = pathing.createBoard({ grid: squareGrid(100, 1), spawns: 0, exits: 99 });
    for (let index = 0; index < 50_000; index++) crowd.add({ cell: 0, speed: (index * 7919) % 25_000 });
    const { ids, remainingLength } = crowd.advance(0.001);
    const rows = [...ids.keys()].sort((a, b) => remainingLength[a] - remainingLength[b] || a - b).slice(0, 100);
    for (const row of rows) {
      expect(crowd.target(20, 0.5, 30)).toBe(ids[row]);
      crowd.remove(ids[row]);
    }
  });
});
