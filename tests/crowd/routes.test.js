import { NO_CELL } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { level } from "../support/levels.js";

onEachBackend("enemies on routes", (pathing) => {
  it.each([false, true])("pass three checkpoints in one long frame as in many short ones (flying: %s)", (flying) => {
    const [long, short] = [1, 64].map((frames) => {
      const { crowd } = pathing.createBoard({ ...level("S......E", { diagonals: false }), checkpoints: [7, 1, 3] });
      const id = crowd.add({ cell: 0, speed: 15.5, flying });
      const passed = Array.from({ length: frames }, () => crowd.advance(1 / frames).passed).flat();
      return { passed, enemy: crowd.get(id) };
    });
    expect(long).toEqual(short);
    expect(long.passed).toEqual([0, 1, 2].map((checkpoint) => ({ id: 1, route: "main", checkpoint })));
    expect(long.enemy).toMatchObject({ x: 4, leg: 3, remainingCost: 3.5 });
  });

  it("pass the checkpoint that they are added on at the next advance, and already face the way on", () => {
    const { crowd } = pathing.createBoard({ ...level("E.S.."), checkpoints: [4, 4] });
    const id = crowd.add({ cell: 4, speed: 0 });
    expect(crowd.get(id)).toMatchObject({ leg: 0, dx: -1, remainingLength: 4 });
    expect(crowd.advance(0).passed.map(({ checkpoint }) => checkpoint)).toEqual([0, 1]);
  });

  it("stand in the middle of their bodies, and hold all under them", () => {
    const board = pathing.createBoard({ ...level("S.....E/......./......."), bodySize: 2 });
    board.crowd.add({ cell: 2, speed: 1 });
    board.crowd.advance(0.25);
    expect(board.crowd.get(1)).toMatchObject({ x: 3.25, y: 1, cell: 2 });
    expect(board.check(board.grid.rect(2, 0, 4, 3)).cells).toEqual([2, 3, 4, 9, 10, 11]);
  });

  it("stop beside a solid base, while flyers go on to it", () => {
    const { crowd } = pathing.createBoard({ ...level("S...#"), exits: 4, reach: 1 });
    for (const flying of [false, true]) crowd.add({ cell: 0, speed: 1, flying });
    expect(crowd.advance(9).arrived.map(({ cell }) => cell)).toEqual([3, 4]);
  });

  it("attack a diagonal wall that seals them in, lose their spare movement, and go on once it falls", () => {
    const board = pathing.createBoard({ ...level("S.../..../..../...E"), breach: "when-sealed" });
    const { crowd } = board;
    board.place([3, 6, 9]);
    crowd.add({ cell: 0, speed: 1 });
    expect([...crowd.advance(1).attacking]).toEqual([NO_CELL]);
    crowd.move(1, { cell: 5 });
    board.place(12);
    expect([...crowd.advance(50).attacking]).toEqual([6]);
    expect(crowd.get(1)).toMatchObject({ x: 1.5, y: 1.5, dx: 1, dy: 0, attacking: 6 });
    board.remove(6);
    crowd.advance(0.5);
    expect(crowd.get(1)).toMatchObject({ x: 2, y: 1.5, attacking: NO_CELL });
  });
});
