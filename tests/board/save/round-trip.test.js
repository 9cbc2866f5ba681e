import { reference, squareGrid, wasm } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { seeded } from "../../support/random.js";
import { richBoard, throughText } from "../../support/saves.js";

/** All that can be seen of a board as a wave plays out on it. */
function playOn(board) {
  const { grid, field, crowd } = board;
  const log = [grid, board.spawns, field.exits, board.towers, board.lanes, board.placeable(), field.costs.slice()];
  log.push(board.remove([4, 21]), crowd.add({ cell: 0, speed: 1.1 }), crowd.setSpeed(5, 0.3));
  for (let tick = 0; tick < 60; tick++) {
    const { arrived, ...columns } = crowd.advance(0.21);
    log.push(arrived, ...Object.values(columns).map((column) => [...column]));
    if (tick % 5 === 0) log.push(board.place((tick * 7) % grid.size));
  }
  return [...log, field.distances.slice(), JSON.stringify(board)];
}

onEachBackend("a save written", (pathing) => {
  it.each([
    {},
    { diagonalCost: Math.SQRT2, cellSize: 0.1, origin: { x: -0, y: 1 / 3 } },
    { diagonals: false },
    ...["odd-r", "even-r", "odd-q", "even-q"].map((layout) => ({ layout })),
  ])("plays on bit for bit on either backend, with %j", (options) => {
    const board = richBoard(pathing, options);
    const copies = [wasm, reference].map((loader) => loader.loadBoard(throughText(board)));
    const expected = playOn(board);
    for (const copy of copies) expect(playOn(copy)).toEqual(expected);
  });

  it("is plain JSON that shares nothing with either board", () => {
    const board = richBoard(pathing);
    const saved = board.toJSON();
    const text = JSON.stringify(saved);
    expect(saved).toStrictEqual({ ...JSON.parse(text), format: 4 });
    playOn(board);
    playOn(pathing.loadBoard(saved));
    expect(JSON.stringify(saved)).toBe(text);
  });

  it("survives a store that sorts keys", () => {
    const text = JSON.stringify(richBoard(pathing));
    const resorted = JSON.parse(text, (_, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
    );
    expect(JSON.stringify(pathing.loadBoard(resorted))).toBe(text);
  });

  it("keeps the order of spawns and exits, and closed exits", () => {
    const options = { grid: squareGrid(5, 1), blocked: [1, 0, 0, 0, 0], spawns: [3, 1], exits: [4, 0, 2] };
    const copy = pathing.loadBoard(throughText(pathing.createBoard(options)));
    expect([copy.spawns, copy.field.exits, copy.field.distances[0]]).toEqual([[3, 1], [4, 0, 2], Infinity]);
  });

  it("takes under 2 bytes a cell at 1024 x 1024, even with noise in every layer", () => {
    const random = seeded(1);
    const grid = squareGrid(1024, 1024);
    const noise = (value) => new Uint8Array(grid.size).map(value);
    const board = pathing.createBoard({
      grid,
      blocked: noise(() => random.chance(0.2)).fill(0, 0, 1024),
      costs: noise(() => random.between(1, 255)),
      unbuildable: noise(() => random.chance(0.1)),
      spawns: 0,
      exits: 1023,
    });
    const free = board.placeable();
    expect(board.place([...free.keys()].filter((cell) => cell > 1024 && free[cell] && cell % 5 === 0)).ok).toBe(true);
    const text = JSON.stringify(board);
    expect(Buffer.byteLength(text)).toBeLessThan(2 * grid.size);
    const copy = pathing.loadBoard(JSON.parse(text));
    expect(copy.field.distances.findIndex((distance, cell) => distance !== board.field.distances[cell])).toBe(-1);
    expect(copy.towers).toHaveLength(board.towers.length);
  });
});
