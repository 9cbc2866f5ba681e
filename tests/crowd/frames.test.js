import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { Game } from "../support/game.js";
import { level } from "../support/levels.js";
import { seeded } from "../support/random.js";

const copyOf = ({ ids, x, y, remainingCost }) => [ids, x, y, remainingCost].map((column) => [...column]);

onEachBackend("frames", (pathing) => {
  function boardWith(count) {
    const board = pathing.createBoard(level("S......E/........"));
    const ids = Array.from({ length: count }, (_, index) => board.crowd.add({ cell: 0, speed: index / count }));
    return { board, crowd: board.crowd, ids };
  }

  it("are empty typed arrays while there is nobody", () => {
    const none = new Float64Array(0);
    const expected = { arrived: [], ids: new Int32Array(0), x: none, y: none, remainingCost: none };
    expect(boardWith(0).crowd.advance(1)).toEqual(expected);
  });

  it("skip nobody when enemies are removed in a loop over them", () => {
    const { crowd, ids } = boardWith(200);
    const removed = [];
    for (const id of crowd.advance(1).ids) if (crowd.remove(id)) removed.push(id);
    expect([removed, crowd.size]).toEqual([ids, 0]);
  });

  it("stay put until the next advance", () => {
    const { board, crowd, ids } = boardWith(40);
    const frame = crowd.advance(1);
    const before = copyOf(frame);
    for (const id of ids.slice(0, 35)) crowd.remove(id);
    for (let count = 0; count < 500; count++) crowd.add({ cell: 8, speed: 1 });
    board.place(5);
    crowd.get(40);
    expect(copyOf(frame)).toEqual(before);
  });

  it("never reuse an id", () => {
    const { crowd, ids } = boardWith(3);
    crowd.remove(3);
    crowd.advance(1000);
    expect([...ids, crowd.add({ cell: 0, speed: 1 })]).toEqual([1, 2, 3, 4]);
    expect([...crowd.advance(0).ids]).toEqual([1, 4]);
  });

  it("agree with the oracle while waves swell and drain", () => {
    const seen = {};
    const game = new Game(pathing, level("S....#../.##..#.E/S.3...../..#..#.E"), seeded(3), seen);
    for (let turn = 0; turn < 120; turn++) {
      if (turn % 40 < 2) for (let count = 0; count < 60; count++) game.spawn();
      for (const move of ["shoot", "advance", "setCost", "build", "assertInStep"]) game[move]();
    }
    expect(seen.arrived).toBeGreaterThan(100);
  });

  it("carry 100,000 enemies to the exit, each once", () => {
    const { crowd } = boardWith(0);
    for (let index = 0; index < 100_000; index++) crowd.add({ cell: 0, speed: 1 + (index % 7) });
    const arrivals = new Uint8Array(100_001);
    for (let second = 0; second < 7; second++) for (const { id } of crowd.advance(1).arrived) arrivals[id]++;
    expect([crowd.size, arrivals.subarray(1).every((count) => count === 1)]).toEqual([0, true]);
  });
});
