import assert from "node:assert/strict";
import { drawBoard, squareGrid } from "mazefield";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { onEachBackend } from "../support/backends.js";
import { expectError } from "../support/errors.js";
import { GRID_KINDS } from "../support/grids.js";
import { level, randomLevel, withRandomAreas } from "../support/levels.js";
import { randomLevelWithAreas } from "../support/links.js";
import { AREA_WEIGHTS, play } from "../support/play.js";
import { removeAll } from "../support/positions.js";
import { seeded } from "../support/random.js";

const EVENTS = ["passed", "detour", "seals-route", "restored", "knocked back", "stopped short", "shape that gains"];

onEachBackend("areas as checkpoints", (pathing, firstSeed) => {
  const fourWay = (rows, options) => pathing.createBoard({ ...level(rows, { diagonals: false }), ...options });

  it("agree with the oracle in games with spreading, knock-backs, shapes, edits and saves", () => {
    const seen = {};
    const kinds = ["4-way", "8-way", ...Object.keys(GRID_KINDS)];
    for (let game = 0; game < 2 * kinds.length; game++) {
      play(pathing, GRID_KINDS[kinds[game % kinds.length]], randomLevelWithAreas, AREA_WEIGHTS, firstSeed + game, seen);
    }
    expect(Object.keys(seen)).toEqual(expect.arrayContaining(EVENTS));
  });

  it("start each lane's next leg where its own walk ends", () => {
    const board = fourWay("S...E/...../S....", { checkpoints: [[7, 2, 12, 2]] });
    expect(board.lanes.map(({ path }) => path)).toEqual([
      [0, 1, 2, 3, 4],
      [10, 11, 12, 13, 14, 9, 4],
    ]);
    const { checkpoints, fields } = board.route("main");
    expect([checkpoints, fields[0].exits, drawBoard(board)]).toEqual([[7], [7, 2, 12], "S*C*E\n..C.*\nS*C**"]);
    expect([2, 7, 12].map((cell) => board.check(cell).message)).toEqual(
      Array(3).fill("You can't build on a checkpoint."),
    );
  });

  it("count what a tower does to a later leg, though its own leg costs the same", () => {
    const board = fourWay("..S../...../....E", { checkpoints: [[0, 4]] });
    expect([board.lanes[0].cost, board.preview(3).gain, board.gains()[3]]).toEqual([4, 4, 4]);
  });

  it("keep the next leg open from every cell on which the body fits", () => {
    const board = fourWay("S..E/..../##.#/#...", { checkpoints: [[1, 12, 15]] });
    expect(board.check(10)).toMatchObject({ reason: "seals-route", cells: [15] });
    expect(board.apply({ terrain: [{ cells: [13, 15], blocked: true }], place: 10 }).ok).toBe(true);
    expect(board.check({ terrain: [{ cells: 12, blocked: false }] })).toMatchObject({
      reason: "seals-route",
      cells: [12],
    });
    expect(board.check({ terrain: [{ cells: 1, blocked: true }] }).reason).toBe("seals-route");
  });

  it("send a flyer to the nearest cell that is no wall", () => {
    const board = fourWay("S.#..E/......", { checkpoints: [[2, 9, 4]] });
    board.crowd.add({ cell: 0, speed: 1, flying: true });
    expect(board.crowd.get(1).remainingLength).toBe(Math.sqrt(10) + Math.sqrt(5));
    board.apply({ terrain: [{ cells: 2, blocked: false }] });
    expect(board.crowd.get(board.crowd.add({ cell: 0, speed: 1, flying: true })).remainingLength).toBe(5);
  });

  it.each([
    [[[]], RangeError, /^checkpoints\[0\] must hold at least one cell; got none/],
    [[1, [1, 99]], RangeError, /^checkpoints\[1\]\[1\] must be a cell/],
    [[[[1]]], TypeError, /^checkpoints\[0\]\[0\] must be a cell/],
    [[new Uint8Array(10)], TypeError, /^checkpoints\[0\] must be .*not a mask/],
    [[[6, 7]], RangeError, /checkpoint 0 \(an area, at cell 6, .* is closed: it is on a wall/],
    [[[1, 11]], RangeError, /leg 1: checkpoint 0 \(an area, at cell 11, .* cannot reach an exit/],
  ])("refuse %j", (checkpoints, type, message) => {
    expectError(() => fourWay("S...E/.##../#.#..", { checkpoints }), type, message);
  });

  it.each(Object.keys(GRID_KINDS))("give gains that agree with previews on larger %s boards", (kind) => {
    let worthwhile = 0;
    for (let seed = firstSeed; seed < firstSeed + (pathing.backend === "wasm" ? 24 : 4); seed++) {
      const random = seeded(seed);
      const board = pathing.createBoard(withRandomAreas(random, randomLevel(random, GRID_KINDS[kind](18, 14))));
      for (const [cell, gain] of board.gains().entries()) {
        assert.equal(gain, board.preview(cell).gain, `seed ${seed}, cell ${cell}`);
        if (gain) worthwhile++;
      }
    }
    expect(worthwhile).toBeGreaterThan(0);
  });

  it.each(Object.keys(GRID_KINDS))("give gains that agree with previews of weak towers in swamps, on %s", (kind) => {
    let shortCuts = 0;
    for (let seed = firstSeed; seed < firstSeed + (pathing.backend === "wasm" ? 30 : 6); seed++) {
      const random = seeded(seed);
      const options = randomLevelWithAreas(random, GRID_KINDS[kind](11, 9));
      const costs = options.costs.map(() => random.pick([1, 2, 3]));
      const board = pathing.createBoard({ ...options, costs, breach: "when-cheaper" });
      const strength = random.between(1, 2);
      for (const [cell, gain] of board.gains({ strength }).entries()) {
        assert.equal(gain, board.preview(cell, { strength }).gain, `seed ${seed}, cell ${cell}`);
        if (gain < 0) shortCuts++;
      }
    }
    expect(shortCuts).toBeGreaterThan(0);
  });

  it.each(Object.keys(GRID_KINDS))("are passed by a horde's agents on entering any cell, on %s", (kind) => {
    const grid = GRID_KINDS[kind](12, 9);
    // The first cell is a wall.
    const area = grid.rect(5, 0, 2, 9);
    const blocked = new Uint8Array(grid.size).fill(1, 5, 6);
    const board = pathing.createBoard({ grid, blocked, spawns: 0, exits: 48, checkpoints: [area] });
    const horde = createHorde(board.route("main"));
    const starts = [1, 4, 7].map((y) => grid.center(grid.cell(1, y)));
    const [x, y] = ["x", "y"].map((axis) => Float64Array.from(starts, (start) => start[axis]));
    const agents = { x, y, speed: 1, leg: new Uint8Array(3) };
    const entered = [];
    let arrived = [];
    for (let frame = 0; frame < 400 && arrived.length < 3; frame++) {
      ({ arrived } = horde.move(agents, 0.05));
      for (const [agent, leg] of agents.leg.entries()) {
        const cell = grid.cellAt(x[agent], y[agent]);
        if (area.includes(cell)) entered[agent] ??= cell;
        assert.equal(leg, Number(entered[agent] !== undefined));
      }
    }
    expect([arrived.length, new Set(entered).size]).toEqual([3, 3]);
  });

  it("let a horde through without the jam that one cell makes", () => {
    const grid = squareGrid(30, 30);
    const secondsThrough = (...checkpoints) => {
      const ends = { spawns: grid.cell(0, 15), exits: grid.rect(29, 0, 1, 30) };
      const horde = createHorde(pathing.createBoard({ grid, ...ends, checkpoints }).route("main"));
      const x = Float64Array.from({ length: 200 }, (_, agent) => 0.5 + 0.4 * (agent % 10));
      const y = x.map((_, agent) => 11.5 + 0.4 * Math.floor(agent / 10));
      const agents = { x, y, speed: 2, radius: 0.3, leg: new Uint8Array(200), count: 200 };
      let frames = 0;
      for (; agents.count > 0 && frames < 3000; frames++) removeAll(agents, horde.move(agents, 1 / 30).arrived);
      return frames / 30;
    };
    const throughArea = secondsThrough(grid.rect(14, 14, 4, 4));
    expect(throughArea).toBeLessThan(1.35 * secondsThrough());
    expect(throughArea).toBeLessThan(secondsThrough(grid.cell(15, 15)));
  });
});
