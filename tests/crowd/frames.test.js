import { inspect } from "node:util";
import { squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { assertColumns, COLUMNS } from "../support/enemies.js";
import { expectError } from "../support/errors.js";
import { Game } from "../support/game.js";
import { level } from "../support/levels.js";
import { seeded } from "../support/random.js";

const copyOf = ({ ids, x, y, remainingCost }) => [ids, x, y, remainingCost].map((column) => [...column]);

onEachBackend("frames", (pathing, firstSeed) => {
  function boardWith(count) {
    const board = pathing.createBoard(level("S......E/........"));
    const ids = Array.from({ length: count }, (_, index) => board.crowd.add({ cell: 0, speed: index / count }));
    return { board, crowd: board.crowd, ids };
  }

  it("are empty typed arrays while there is nobody", () => {
    const none = new Float64Array(0);
    const integers = new Int32Array(0);
    expect({ ...boardWith(0).crowd.advance(1) }).toStrictEqual({
      ...{
        arrived: [],
        passed: [],
        ids: integers,
        cell: integers,
        attacking: integers,
        flying: new Uint8Array(0),
        leg: new Uint8Array(0),
      },
      ...{ x: none, y: none, dx: none, dy: none, remainingCost: none, remainingLength: none },
    });
  });

  it.each(Object.keys(COLUMNS))("show %s as it was, though it is first read after all has changed", (name) => {
    const { board, crowd, ids } = boardWith(40);
    const frame = crowd.advance(2);
    const then = ids.map((id) => crowd.get(id));
    crowd.remove(40);
    for (const cell of [9, 10]) crowd.move(39, { cell });
    expect(board.place(4)).toEqual({ ok: true });
    board.setCost([3, 12], 9);
    for (let count = 0; count < 500; count++) crowd.add({ cell: 8, speed: 1 });
    const now = () => [JSON.stringify(board), [...board.field.distances], crowd.get(1)];
    const before = now();
    assertColumns(frame, then, [name]);
    expect(now()).toEqual(before);
  });

  it("hold through more edits than are worth noting", () => {
    const board = pathing.createBoard({ grid: squareGrid(50, 50), spawns: 0, exits: 2499 });
    const id = board.crowd.add({ cell: 0, speed: 1 });
    const frame = board.crowd.advance(2);
    const then = board.crowd.get(id);
    for (const cost of [2, 3, 4]) board.setCost(board.grid.rect(0, 0, 50, 45), cost);
    board.crowd.remove(id);
    assertColumns(frame, [then]);
  });

  it.each([0, 40])("may be transferred to a worker, with %i enemies", (count) => {
    const [{ crowd }, { crowd: undisturbed }] = [boardWith(count), boardWith(count)];
    for (let second = 0; second < 12; second++) {
      const frame = crowd.advance(1);
      const transfer = Object.keys(COLUMNS).map((name) => frame[name].buffer);
      expect(structuredClone(frame, { transfer })).toEqual({ ...undisturbed.advance(1) });
    }
  });

  it("skip nobody when enemies are removed in a loop over them", () => {
    const { crowd, ids } = boardWith(200);
    const removed = [];
    for (const id of crowd.advance(1).ids) if (crowd.remove(id)) removed.push(id);
    expect([removed, crowd.size]).toEqual([ids, 0]);
  });

  it("stay put, through changes and later frames", () => {
    const { board, crowd, ids } = boardWith(40);
    const frame = crowd.advance(1);
    const before = copyOf(frame);
    for (const id of ids.slice(0, 35)) crowd.remove(id);
    for (let count = 0; count < 500; count++) crowd.add({ cell: 8, speed: 1 });
    board.place(5);
    crowd.get(40);
    for (let second = 0; second < 3; second++) copyOf(crowd.advance(1));
    expect(copyOf(frame)).toEqual(before);
  });

  it.each([0, 3])("throw for a column that is first read after the next advance, with %i enemies", (count) => {
    const { crowd } = boardWith(count);
    const frame = crowd.advance(1);
    const { dx } = frame;
    crowd.advance(1);
    expect(frame.dx).toBe(dx);
    expect(() => frame.cell).toThrow(/^frame\.cell was first read after the next advance.*Read it before/);
    expect(() => ({ ...frame })).toThrow(/first read after the next advance/);
    expect(inspect(frame)).toMatch(/cell: \[Getter\]/);
  });

  it("are sized to the crowd", () => {
    const frame = boardWith(33).crowd.advance(1);
    for (const name of Object.keys(COLUMNS))
      expect(frame[name].buffer.byteLength).toBe(33 * frame[name].BYTES_PER_ELEMENT);
  });

  it("give every array to the frame that reuses them, and leave the frame between alone", () => {
    const { crowd, ids } = boardWith(40);
    const buffersOf = (frame) => Object.keys(COLUMNS).map((name) => frame[name].buffer);
    const first = crowd.advance(1);
    const buffers = buffersOf(first);
    const second = crowd.advance(1);
    const then = ids.map((id) => crowd.get(id));
    assertColumns(second, then);
    crowd.remove(1);
    const third = crowd.advance(1, first);
    expect(buffersOf(third).filter((buffer, index) => buffer !== buffers[index])).toEqual([]);
    assertColumns(
      third,
      ids.slice(1).map((id) => crowd.get(id)),
    );
    assertColumns(second, then);
    expect(() => first.dx).toThrow(/^frame\.dx is gone, since the frame was passed to advance as reuse/);
  });

  it("seldom allocate for a growing crowd that reuses them", () => {
    const { crowd } = boardWith(0);
    const buffers = new Set();
    let frame;
    for (let count = 1; count <= 1000; count++) {
      crowd.add({ cell: 0, speed: 0 });
      frame = crowd.advance(1, frame);
      expect([frame.x.length, frame.ids.at(-1), frame.remainingCost.at(-1)]).toEqual([count, count, 7]);
      buffers.add(frame.x.buffer);
    }
    expect(buffers.size).toBeLessThan(20);
  });

  it.each([0, 40])("may be reused once transferred, with %i enemies", (count) => {
    const [{ crowd }, { crowd: undisturbed }] = [boardWith(count), boardWith(count)];
    let frame;
    for (let second = 0; second < 12; second++) {
      frame = crowd.advance(1, frame);
      const transfer = Object.keys(COLUMNS).map((name) => frame[name].buffer);
      expect(structuredClone(frame, { transfer })).toEqual({ ...undisturbed.advance(1) });
    }
  });

  it("may be reused by another crowd, after which an edit of the first board writes nothing to them", () => {
    const [first, second] = [boardWith(40), boardWith(5)];
    const spare = first.crowd.advance(1);
    assertColumns(
      spare,
      first.ids.map((id) => first.crowd.get(id)),
    );
    const frame = second.crowd.advance(2, first.crowd.advance(1, spare));
    const then = second.ids.map((id) => second.crowd.get(id));
    assertColumns(frame, then);
    expect(first.board.apply({ exits: [15] }).ok).toBe(true);
    assertColumns(frame, then);
  });

  it("refuse to reuse a frame twice, or anything else, and move nobody", () => {
    const { crowd, ids } = boardWith(4);
    const spent = crowd.advance(1);
    const frame = crowd.advance(1, spent);
    const then = ids.map((id) => crowd.get(id));
    expectError(() => crowd.advance(1, spent), TypeError, /already given its arrays.*Pass each frame once/);
    for (const other of [null, 0, true, {}, frame.x, { ...boardWith(4).crowd.advance(1) }]) {
      expectError(
        () => crowd.advance(1, other),
        TypeError,
        /^reuse must be undefined, or a frame that advance returned/,
      );
    }
    expect(() => crowd.advance(-1, frame)).toThrow(RangeError);
    expect(ids.map((id) => crowd.get(id))).toEqual(then);
    assertColumns(frame, then);
  });

  it("cannot be extended, so that Vue leaves them alone", () => {
    const { crowd } = boardWith(1);
    expect(Object.isExtensible(crowd.advance(1))).toBe(false);
  });

  it("keep everyone when a great crowd dwindles and its storage shrinks", () => {
    const { crowd, ids } = boardWith(150_000);
    const kept = ids.filter((id) => id % 1000 === 0 || !crowd.remove(id));
    const before = kept.map((id) => crowd.get(id));
    assertColumns(crowd.advance(0), before);
    expect(crowd.advance(0).x.buffer.byteLength).toBeLessThan(8000);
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
    const game = new Game(pathing, level("S....#../.##..#.E/S.3...../..#..#.E"), seeded(firstSeed + 3), seen);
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
