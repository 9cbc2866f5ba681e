import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { level } from "../support/levels.js";
import { throughText } from "../support/saves.js";

onEachBackend("spreading", (pathing) => {
  function boardOf100(rows, options) {
    const board = pathing.createBoard({ ...level(rows, { diagonals: false }), ...options });
    for (let count = 0; count < 100; count++) board.crowd.add({ cell: board.spawns[0], speed: 1 });
    return board;
  }
  const countOn = ({ cell }, wanted) => cell.filter((each) => each === wanted).length;

  it("sends about half each way round a wall, and leaves the lanes as they are", () => {
    const [plain, spread] = [false, true].map((spread) => boardOf100(".../S#E/...", { spread }));
    expect(countOn(plain.crowd.advance(2), 7)).toBe(100);
    const frame = spread.crowd.advance(2);
    expect(Math.abs(countOn(frame, 7) - 50)).toBeLessThan(10);
    expect(countOn(frame, 1) + countOn(frame, 7)).toBe(100);
    expect(spread.crowd.advance(2).arrived).toHaveLength(100);
    expect([spread.lanes, spread.gains()]).toEqual([plain.lanes, plain.gains()]);
  });

  it("chooses afresh at each fork, even among ids that come in strides", () => {
    const { crowd } = pathing.createBoard({ ...level("S.../..../..../...E", { diagonals: false }), spread: true });
    for (let id = 1; id <= 32_000; id++) if (crowd.add({ cell: 0, speed: 1 }) % 8 !== 0) crowd.remove(id);
    const frame = crowd.advance(3);
    expect([3, 6, 9, 12].map((cell) => countOn(frame, cell) / 4000)).toEqual(
      [1, 3, 3, 1].map((ways) => expect.closeTo(ways / 8, 1.3)),
    );
  });

  it("takes no dearer way, and follows an edit", () => {
    const board = boardOf100(".2./S#E/...", { spread: true });
    const start = board.snapshot();
    expect(countOn(board.crowd.advance(2), 7)).toBe(100);
    board.restore(start);
    board.setCost(7, 3);
    expect(countOn(board.crowd.advance(2), 1)).toBe(100);
  });

  it("shares out portals and ordinary steps alike", () => {
    const portals = [4, 6].map((to) => ({ from: 0, to, oneWay: true }));
    const frame = boardOf100("S.E#.E.", { spread: true, portals }).crowd.advance(1);
    for (const cell of [1, 4, 6]) expect(Math.abs(countOn(frame, cell) - 33)).toBeLessThan(12);
  });

  it("is copied from the main route, saved for each, and must be true or false", () => {
    const board = boardOf100("S.E", { spread: true, routes: { same: {}, file: { spread: false } } });
    expect(pathing.loadBoard(throughText(board)).routes.map(({ spread }) => spread)).toEqual([true, true, false]);
    for (const flip of [(saved) => saved, (saved) => saved.routes[0]]) {
      const saved = throughText(board);
      flip(saved).spread = false;
      expectError(() => pathing.loadBoard(saved), RangeError, /checksum does not match/);
    }
    expectError(
      () => boardOf100("S.E", { routes: { b: { spread: 1 } } }),
      TypeError,
      /^spread of route "b" must be true or false/,
    );
  });
});
