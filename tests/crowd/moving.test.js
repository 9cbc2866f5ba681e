import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";

onEachBackend("an enemy on its way in", (pathing) => {
  it.each([false, true])("goes straight to its cell, and on without a pause (flying: %s)", (flying) => {
    const board = pathing.createBoard(level("S.3E/....", { cellSize: 10, diagonals: false }));
    const { crowd } = board;
    const id = crowd.add({ cell: 1, speed: 1, flying, from: { x: -15, y: -35 } });
    expect(crowd.get(id)).toMatchObject({ x: -15, y: -35, cell: 1, dx: 0.6, dy: 0.8, remainingLength: 7 });
    expect(crowd.get(id).remainingCost).toBe(flying ? 7 : 9);
    expect(board.check(1).reason).toBe(flying ? undefined : "enemy");
    expect(crowd.advance(2.5)).toMatchObject({
      x: Float64Array.of(0),
      y: Float64Array.of(-15),
      cell: Int32Array.of(1),
    });
    expect(crowd.within(0, -15, 1)).toEqual([id]);
    crowd.advance(3);
    expect(crowd.get(id)).toMatchObject({ x: 20, y: 5, dx: 1, dy: 0, remainingLength: 1.5 });
  });

  it("is an ordinary one if it starts on the centre", () => {
    const board = pathing.createBoard(level("S.E"));
    board.crowd.add({ cell: 0, speed: 1, from: { x: 0.5, y: 0.5 } });
    expect([board.crowd.get(1).dx, board.toJSON().enemies]).toEqual([1, [[1, 0, 0, 0, 1, false]]]);
  });

  it("is saved with its start only until it is in", () => {
    const board = pathing.createBoard(level("S..E"));
    board.crowd.add({ cell: 0, speed: 1, from: { x: -1.5, y: 0.5 } });
    board.crowd.advance(1);
    expect(board.toJSON()).toMatchObject({ enemies: [[1, 0, 0, 1, 1, false, "main", 0, -1.5, 0.5]] });
    board.crowd.advance(1.5);
    expect(board.toJSON()).toMatchObject({ enemies: [[1, 0, 1, 0.5, 1, false]] });
  });

  it("is refused a start that is no place, and takes no id", () => {
    const { crowd } = pathing.createBoard(level("S.E"));
    const add = (from) => () => crowd.add({ cell: 0, speed: 1, from });
    expectError(add(0), TypeError, /^from must be an object; got 0/);
    expectError(add({ x: 0, y: NaN }), RangeError, /^from.y must be a finite number/);
    expectError(add({ x: 1e300, y: 0 }), RangeError, /^from must be a finite distance away; got 1e\+300/);
    expect(add(undefined)()).toBe(1);
  });
});

onEachBackend("move", (pathing) => {
  function setUp() {
    const routes = { back: { spawns: 4, exits: 0 }, wide: { bodySize: 2 } };
    const board = pathing.createBoard({ ...level("S...E/...../.#..."), routes });
    return { board, crowd: board.crowd, id: board.crowd.add({ cell: 0, speed: 1 }) };
  }

  it("puts an enemy on a centre, where it holds that cell alone", () => {
    const { board, crowd, id } = setUp();
    crowd.advance(2.5);
    expect(board.check([2, 3, 7]).cells).toEqual([2, 3]);
    expect(crowd.move(id, { cell: 13 })).toBe(true);
    expect(crowd.get(id)).toMatchObject({ id, x: 3.5, y: 2.5, cell: 13, speed: 1 });
    expect(board.check([2, 3, 13]).cells).toEqual([13]);
  });

  it("turns a walker round at the end of its step", () => {
    const { crowd, id } = setUp();
    crowd.advance(1.25);
    crowd.move(id, { route: "back" });
    expect(crowd.get(id)).toMatchObject({ x: 1.75, dx: 1, route: "back", remainingLength: 2.75 });
    crowd.advance(1);
    expect(crowd.get(id)).toMatchObject({ x: 2.25, dx: -1 });
  });

  it("turns a flyer at the end of its flight, or at once from a cell", () => {
    const { crowd } = setUp();
    const [late, prompt] = [0, 0].map((cell) => crowd.add({ cell, speed: 1, flying: true }));
    crowd.advance(2);
    crowd.move(late, { route: "back" });
    crowd.move(prompt, { route: "back", cell: 2 });
    expect([late, prompt].map((id) => crowd.get(id).remainingLength)).toEqual([6, 2]);
    expect(crowd.advance(6).arrived.slice(1)).toMatchObject([{ cell: 0 }, { cell: 0 }]);
  });

  it("refuses with nothing changed, and is false for one that is gone", () => {
    const { board, crowd } = setUp();
    const id = crowd.add({ cell: 6, speed: 1 });
    crowd.advance(0.5);
    const before = JSON.stringify(board);
    expectError(() => crowd.move(id, { cell: 11 }), RangeError, /on leg 0 of route "main".*got 11/);
    expectError(() => crowd.move(id, { route: "wide" }), RangeError, /step from 6 to 7 .* route "wide"/);
    expectError(() => crowd.move(id, { route: "bak" }), RangeError, /"main", "back", "wide"; got "bak"/);
    expectError(() => crowd.move(id, { leg: 1 }), RangeError, /^leg on route "main" must be an integer from 0 to 0/);
    expectError(() => crowd.move(id, 3), TypeError, /^to must be an object/);
    expectError(() => crowd.move(99, { route: "bak" }), RangeError, /got "bak"/);
    expect([crowd.move(99, { cell: 0 }), JSON.stringify(board)]).toEqual([false, before]);
  });
});
