import assert from "node:assert/strict";
import { parseLevel, reference, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { GRID_KINDS } from "../support/grids.js";
import { randomLinkedLevel } from "../support/links.js";
import { seeded } from "../support/random.js";

function randomMoves(random, board) {
  const { grid, crowd, field } = board;
  const cell = random.below(grid.size);
  const [side] = grid.neighbors(cell);
  const { spawn, route } = random.pick(board.lanes);
  const id = random.between(1, 6);
  return [
    () => board.place(cell, { strength: random.pick([1, 255]) }),
    () => board.remove(random.pick([cell, ...board.towers])),
    () => board.setCost(cell, random.pick([1, 2])),
    () =>
      board.apply({
        terrain: [
          { cells: cell, ...random.pick([{ blocked: true, route }, { highGround: true }, { unbuildable: true }]) },
        ],
      }),
    () => board.apply({ exits: random.pick([[cell, ...field.exits], field.exits.toReversed()]) }),
    () => board.apply({ addFences: [{ from: cell, to: side, oneWay: random.chance(0.5) }] }),
    () => board.apply({ addPortals: [{ from: cell, to: side, length: random.between(1, 2) }] }),
    () => board.apply({ removeFences: field.fences.slice(0, 1), removePortals: field.portals.slice(0, 1) }),
    () => board.preview({ place: cell, remove: board.towers }),
    () => crowd.add({ cell: spawn, route, speed: random.pick([0, 1, 2.5]), flying: random.chance(0.2) }),
    () => crowd.advance(random.pick([0, 0.3, 1])),
    () => crowd.setSpeed(id, random.pick([-0, 0, 1])),
    () => crowd.remove(id),
  ];
}

onEachBackend("checksum", (pathing, firstSeed) => {
  it.each(Object.keys(GRID_KINDS))("is the same exactly when the save is, on %s", (kind) => {
    for (let seed = firstSeed; seed < firstSeed + 5; seed++) {
      const random = seeded(seed);
      const board = pathing.createBoard(randomLinkedLevel(random, GRID_KINDS[kind](11, 7)));
      const snapshots = [board.snapshot()];
      const saves = new Map();
      for (let turn = 0; turn < 80; turn++) {
        if (random.chance(0.1)) board.restore(random.pick(snapshots));
        else random.pick(randomMoves(random, board))();
        snapshots.push(board.snapshot());
        const [save, checksum] = [JSON.stringify(board), board.checksum()];
        assert.equal(saves.get(checksum) ?? save, save, `seed ${seed}, turn ${turn}`);
        assert.equal(reference.loadBoard(JSON.parse(save)).checksum(), checksum, `seed ${seed}, turn ${turn}`);
        saves.set(checksum, save);
      }
      expect(saves.size).toBeGreaterThan(15);
    }
  });

  it("is an unsigned integer that tells every rule apart", () => {
    const level = parseLevel("S...\n....\n...E");
    const rules = [
      {},
      { solver: "scan" },
      { reach: 1 },
      { reachThroughWalls: true },
      { bodySize: 2 },
      { spread: true },
    ];
    const more = [{ breach: "when-sealed" }, { checkpoints: [5] }, { routes: { a: {} } }, { routes: { b: {} } }];
    const grids = [{ cellSize: 2 }, { diagonals: false }, { origin: { x: 1, y: 0 } }].map((options) => ({
      grid: squareGrid(4, 3, options),
    }));
    const checksums = [...rules, ...more, ...grids].map((options) =>
      pathing.createBoard({ ...level, ...options }).checksum(),
    );
    expect(new Set(checksums.filter((checksum) => checksum === checksum >>> 0)).size).toBe(13);
  });
});
