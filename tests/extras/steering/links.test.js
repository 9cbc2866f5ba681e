import assert from "node:assert/strict";
import { NO_CELL, parseLevel, reference, squareGrid } from "mazefield";
import { checked } from "mazefield/checked";
import { createHorde } from "mazefield/steering";
import { describe, expect, it } from "vitest";
import { geometryOf } from "../../oracle/geometry.js";
import { linkedGeometry, linksOf } from "../../oracle/links.js";
import { onEachBackend } from "../../support/backends.js";
import { randomGrid } from "../../support/grids.js";
import { lazyGeometry, randomLinkedLevel, randomLinks, withRandomLinks } from "../../support/links.js";
import {
  cellOf,
  cellsWhere,
  distanceToOutline,
  hordeAt,
  pointIn,
  randomWorld,
  removeAll,
} from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 25);

function forLinkedWorlds(count, test) {
  for (let seed = 0; seed < count; seed++) {
    const random = seeded(seed);
    try {
      test(withRandomLinks(random, randomWorld(random, { cells: 150 })), random);
    } catch (error) {
      error.message = `seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

const stepsOf = (world) => linkedGeometry(geometryOf(world.grid), linksOf(world), world.bodySize ?? 1).steps;
const hasWayOut = (field, cell) => field.distances[cell] < Infinity;

/** Agents at random, on cells that have a way out. */
function randomPoints(random, world, field, count) {
  const cells = cellsWhere(world.grid, (cell) => hasWayOut(field, cell));
  return Array.from({ length: cells.length > 0 ? count : 0 }, () => pointIn(random, world, random.pick(cells)));
}

/** The far end of the portal that a field takes from a cell, or undefined. */
function farEndsOf(field) {
  const flow = field.flow();
  return (cell) => (flow[cell] === 254 ? field.next(cell) : undefined);
}

/** Whether a short move between two points is a step across a side, or two round a corner that is within `range` cells. */
function isLegalMove(world, steps, start, end, range) {
  const { grid, bodySize = 1 } = world;
  const [from, to] = [start, end].map(({ x, y }) => cellOf(world, x, y));
  const sidesOf = (cell) =>
    steps[cell].filter((step) => !step.isPortal && step.beside.length === 0).map(({ to }) => to);
  const shift = grid.kind === "square" ? ((bodySize - 1) / 2) * grid.cellSize : 0;
  const [a, b] = [start, end].map(({ x, y }) => ({ x: x - shift, y: y - shift }));
  const isPassed = (via) => distanceToOutline(grid.outline(via), a, b) <= range * grid.cellSize;
  return from === to || sidesOf(from).some((via) => via === to || (sidesOf(via).includes(to) && isPassed(via)));
}

describe("on random maps with fences and portals", () => {
  it("following steer takes only legal steps, and arrives", () => {
    const seen = { walks: 0, portals: 0 };
    forLinkedWorlds(3 * SEEDS, (world, random) => {
      const field = checked.createField(world);
      const [horde, steps, farEndOf] = [createHorde(field), stepsOf(world), farEndsOf(field)];
      for (let point of randomPoints(random, world, field, 12)) {
        const stride = random.pick([0.1, 0.25, 0.49]) * world.grid.cellSize;
        let cell = cellOf(world, point.x, point.y);
        for (let strides = 0; field.distances[cell] > 0; strides++) {
          assert(strides < 30 * world.grid.size, "it never arrives");
          if (farEndOf(cell) !== undefined) {
            cell = farEndOf(cell);
            point = pointIn(random, world, cell);
            seen.portals++;
            continue;
          }
          const heading = horde.steer(point.x, point.y);
          const ahead = { x: point.x + heading.x * stride, y: point.y + heading.y * stride };
          const entered = cellOf(world, ahead.x, ahead.y);
          assert(isLegalMove(world, steps, point, ahead, 1e-6), `from ${cell} to ${entered}`);
          assert(hasWayOut(field, entered), `into a trap from ${cell}`);
          [point, cell] = [ahead, entered];
        }
        seen.walks++;
      }
    });
    expect(Math.min(seen.walks, seen.portals)).toBeGreaterThan(SEEDS);
  });

  it("a crush crosses no fence, and all who keep a way out arrive", () => {
    let arrivals = 0;
    forLinkedWorlds(SEEDS, (world, random) => {
      const field = checked.createField(world);
      const [horde, steps, farEndOf] = [createHorde(field), stepsOf(world), farEndsOf(field)];
      const isReachedByPortals = (from, to) =>
        from !== undefined && (from === to || isReachedByPortals(farEndOf(from), to));
      const rest = { speed: 3, radius: random.pick([0, 0.2, 0.4]) * world.grid.cellSize };
      const agents = hordeAt(randomPoints(random, world, field, 60), rest, random.pick([Float32Array, Float64Array]));
      const pointsNow = () => Array.from({ length: agents.count }, (_, at) => ({ x: agents.x[at], y: agents.y[at] }));
      const cellAt = ({ x, y }) => cellOf(world, x, y);
      for (let frame = 0, before = pointsNow(); before.some((point) => hasWayOut(field, cellAt(point))); frame++) {
        assert(frame < 5000, "some never arrive");
        const { arrived } = horde.move(agents, 1 / 20);
        for (const [agent, end] of pointsNow().entries()) {
          const [from, to] = [before[agent], end].map(cellAt);
          // A move that slides along a side strays from the line between its ends.
          const isLegal = isReachedByPortals(from, to) || isLegalMove(world, steps, before[agent], end, 0.1);
          assert(isLegal, `from ${from} to ${to}`);
        }
        arrivals += arrived.length;
        removeAll(agents, arrived);
        before = pointsNow();
      }
    });
    expect(arrivals).toBeGreaterThan(20 * SEEDS);
  });

  it("both backends give the same bits, through edits of links and walls", () => {
    forLinkedWorlds(SEEDS, (world, random) => {
      const { grid } = world;
      const fields = [checked, reference].map((pathing) => pathing.createField(world));
      const points = Array.from({ length: 40 }, () => pointIn(random, world, random.below(grid.size)));
      const rest = { speed: random.pick([2, 6, 40]), radius: random.pick([0, 0.3]) * grid.cellSize };
      const twins = fields.map((field) => ({ horde: createHorde(field), agents: hordeAt(points, rest) }));
      for (let turn = 0; turn < 6; turn++) {
        const [fast, plain] = twins.map(({ horde, agents }) => ({
          headings: points.map(({ x, y }) => horde.steer(x, y)),
          arrivals: Array.from({ length: 5 }, () => horde.move(agents, 1 / 20).arrived),
          agents,
        }));
        assert.deepEqual(fast, plain);
        const { fences, portals } = randomLinks(random, lazyGeometry(grid));
        const cell = random.below(grid.size);
        const edit = random.pick([
          (field) => field.addFences(fences.slice(0, 2)),
          (field) => field.addPortals(portals.slice(0, 1)),
          (field) => field.removeFences(field.fences.slice(0, 3)),
          (field) => field.removePortals(field.portals),
          (field) => field.block(cell),
          (field) => field.unblock(cell),
        ]);
        fields.forEach(edit);
      }
    });
  });

  it("a siege keeps out of towers, breaks through and arrives, with the same bits on both backends", () => {
    let blows = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const random = seeded(seed);
      const grid = randomGrid(random, random.between(4, 9), random.between(4, 9));
      const { routes, ...level } = randomLinkedLevel(random, grid);
      if (routes) continue;
      const breach = random.pick(["when-sealed", "when-cheaper"]);
      const boards = [checked, reference].map((pathing) => pathing.createBoard({ ...level, breach }));
      const starts = [level.spawns].flat();
      const towers = [...level.portals.map(({ to }) => to), ...cellsWhere(grid, () => random.chance(0.2))];
      for (const board of boards)
        for (const cell of towers) if (!starts.includes(cell)) board.place(cell, { strength: 1 });
      const world = { grid, bodySize: level.bodySize };
      const points = Array.from({ length: 12 }, () => pointIn(random, world, random.pick(starts)));
      const hordes = boards.map((board) => createHorde(board.route("main")));
      const twins = boards.map(() => hordeAt(points, { speed: 4, leg: new Uint8Array(points.length) }));
      for (let frame = 0; twins[0].count > 0; frame++) {
        assert(frame < 2000, `seed ${seed}: some never arrive`);
        const [result, expected] = hordes.map((horde, twin) => horde.move(twins[twin], 1 / 10));
        assert.deepEqual([result, twins[0]], [expected, twins[1]], `seed ${seed}`);
        const [{ x, y, count }] = twins;
        for (let agent = 0; agent < count; agent++) {
          assert(!boards[0].towers.includes(cellOf(world, x[agent], y[agent])), `seed ${seed}: in a tower`);
        }
        const attacked = result.attacking.find((cell) => cell !== NO_CELL);
        for (const agents of twins) removeAll(agents, result.arrived);
        if (attacked === undefined || frame % 4 !== 0) continue;
        for (const board of boards) board.remove(attacked);
        blows++;
      }
    }
    expect(blows).toBeGreaterThan(SEEDS / 4);
  });
});

onEachBackend("a horde", (pathing) => {
  const fieldOf = (text, links) => pathing.createField({ ...parseLevel(text), ...links });
  const oneAt = (x, y) => hordeAt([{ x, y }], { speed: 1 });

  it("drops off a ledge, and goes the long way to get back up", () => {
    const ledge = { grid: squareGrid(2, 2), fences: [{ from: 0, to: 1, oneWay: true }] };
    expect(createHorde(pathing.createField({ ...ledge, exits: 1 })).steer(0.5, 0.5)).toEqual({ x: 1, y: 0 });
    expect(createHorde(pathing.createField({ ...ledge, exits: 0 })).steer(1.5, 0.5)).toEqual({ x: 0, y: 1 });
  });

  it("heads for a teleporter's centre, and comes out at the other's", () => {
    const horde = createHorde(fieldOf("S.#..E", { portals: [{ from: 1, to: 3 }] }));
    expect(horde.steer(1.5, 0.75)).toEqual({ x: 0, y: -1 });
    expect(horde.steer(1.5, 0.5)).toEqual({ x: 0, y: 0 });
    const agents = oneAt(0.5, 0.5);
    const xs = Array.from({ length: 5 }, () => horde.move(agents, 0.25) && agents.x[0]);
    expect(xs).toEqual([0.75, 1, 1.25, 3.5, 3.75]);
  });

  it("goes round a map that wraps in one long frame", () => {
    const field = fieldOf("........E.", { portals: [{ from: 0, to: 9 }] });
    const agents = oneAt(1.5, 0.5);
    expect([createHorde(field).move(agents, 1.75).arrived, Math.floor(agents.x[0])]).toEqual([[0], 8]);
  });

  it("waits for a tower on a portal's far end, and attacks it", () => {
    for (const breach of ["when-cheaper", "when-sealed"]) {
      const board = pathing.createBoard({ ...parseLevel("S.#..E"), portals: [{ from: 1, to: 3 }], breach });
      board.place(3, { strength: 9 });
      const horde = createHorde(board.route("main"));
      const agents = oneAt(0.5, 0.5);
      for (let frame = 0; frame < 3; frame++) expect([...horde.move(agents, 0.8).attacking]).toEqual([3]);
      expect(agents.x[0]).toBe(1.5);
      board.remove(3);
      expect([...horde.move(agents, 0.25).attacking, agents.x[0]]).toEqual([NO_CELL, 3.75]);
    }
  });

  it("passes a checkpoint on a portal's far end, and aims at whoever has least length left", () => {
    const level = { ...parseLevel("S.....E"), portals: [{ from: 0, to: 5 }], checkpoints: [5] };
    const horde = createHorde(pathing.createBoard(level).route("main"));
    const agents = hordeAt(
      [2.5, 0.75].map((x) => ({ x, y: 0.5 })),
      { speed: 1, leg: new Uint8Array(2) },
    );
    horde.move(agents, 0);
    expect(horde.target(0, 0, 9)).toBe(1);
    horde.move(agents, 0.5);
    expect([...agents.leg, agents.x[1]]).toEqual([0, 1, 5.75]);
  });

  it("leaves a new wall on its own side of a fence", () => {
    const field = fieldOf("E....\n.....", {
      fences: [
        { from: 1, to: 2 },
        { from: 6, to: 7 },
      ],
    });
    field.block([2, 7]);
    const agents = oneAt(2.1, 0.5);
    createHorde(field).move(agents, 2);
    expect(field.grid.cellAt(agents.x[0], agents.y[0])).toBe(3);
  });
});
