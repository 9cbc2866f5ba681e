import assert from "node:assert/strict";
import { parseLevel, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { withRandomLinks } from "../../support/links.js";
import { cellsWhere, distanceToOutline, pointIn, randomWorld, surroundings } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

/** The two corners that a fence's cells share. */
function endsOf(grid, { from, to }) {
  const isSame = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) < 1e-6 * grid.cellSize;
  return grid.outline(from).filter((corner) => grid.outline(to).some((other) => isSame(corner, other)));
}

function stops(grid, fence, a, b) {
  const [from, to] = [grid.center(fence.from), grid.center(fence.to)];
  return !fence.oneWay || (b.x - a.x) * (to.x - from.x) + (b.y - a.y) * (to.y - from.y) < -1e-6 * grid.cellSize ** 2;
}

function distanceBetweenSegments([p, q], a, b) {
  const turn = (o, s, t) => (s.x - o.x) * (t.y - o.y) - (s.y - o.y) * (t.x - o.x);
  if (turn(p, q, a) * turn(p, q, b) < 0 && turn(a, b, p) * turn(a, b, q) < 0) return 0;
  const toSegment = (point, s, t) => {
    const [dx, dy] = [t.x - s.x, t.y - s.y];
    const share = Math.min(Math.max(((point.x - s.x) * dx + (point.y - s.y) * dy) / (dx * dx + dy * dy) || 0, 0), 1);
    return Math.hypot(s.x + share * dx - point.x, s.y + share * dy - point.y);
  };
  return Math.min(toSegment(a, p, q), toSegment(b, p, q), toSegment(p, a, b), toSegment(q, a, b));
}

describe("on random maps with fences and portals", () => {
  it("clearLine agrees with the distance to every wall, edge and fence that it moves against", () => {
    const seen = { clear: 0, fenced: 0, "over a ledge": 0 };
    for (let seed = 0; seed < 200; seed++) {
      const random = seeded(seed);
      const world = withRandomLinks(random, randomWorld(random, { cells: 200 }));
      const { grid } = world;
      const field = wasm.createField(world);
      const walls = [...cellsWhere(grid, (cell) => field.blocked[cell]).map(grid.outline, grid), ...surroundings(grid)];
      for (let turn = 0; turn < 20; turn++) {
        const from = random.pick(field.fences)?.from ?? random.below(grid.size);
        const to = random.pick([random.below(grid.size), from, ...grid.neighbors(from)]);
        const [a, b] = [from, to].map((cell) => pointIn(random, { grid }, cell));
        const radius = random.pick([1e-5, 1e-5, 0.1, 0.3]) * grid.cellSize;
        const isOpen = walls.every((outline) => distanceToOutline(outline, a, b) > radius);
        const touched = field.fences.filter((fence) => distanceBetweenSegments(endsOf(grid, fence), a, b) <= radius);
        const isFenced = touched.some((fence) => stops(grid, fence, a, b));
        assert.equal(field.clearLine(a, b, radius), isOpen && !isFenced, `seed ${seed}, turn ${turn}`);
        if (isOpen) seen[isFenced ? "fenced" : touched.length > 0 ? "over a ledge" : "clear"]++;
      }
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(60);
  });

  it("smooth keeps both ends of each portal, and no cell of the body crosses a fence that a step may not", () => {
    const seen = { hops: 0, portals: 0 };
    for (let seed = 0; seed < 400; seed++) {
      const random = seeded(seed);
      const world = withRandomLinks(random, randomWorld(random, { cells: 400 }));
      const { grid, bodySize = 1 } = world;
      const field = wasm.createField(world);
      const starts = [...field.portals.map(({ from }) => from), ...[0, 1, 2, 3, 4].map(() => random.below(grid.size))];
      for (const path of starts.slice(-8).map((start) => field.path(start))) {
        const kept = field.smooth(path);
        const flow = field.flow();
        for (const cell of path.slice(0, -1).filter((at) => flow[at] === 254)) {
          assert.equal(kept[kept.indexOf(cell) + 1], field.next(cell), `seed ${seed}`);
          seen.portals++;
        }
        for (let hop = 1; hop < kept.length; hop++) {
          if (field.next(kept[hop - 1]) === kept[hop]) continue;
          const [before, after] = [kept[hop - 1], kept[hop]].map((cell) =>
            grid.body(cell, bodySize).map(grid.center, grid),
          );
          for (const [index, a] of before.entries()) {
            const b = after[index];
            const crossed = field.fences.filter((fence) => distanceBetweenSegments(endsOf(grid, fence), a, b) < 1e-9);
            assert(!crossed.some((fence) => stops(grid, fence, a, b)), `seed ${seed}, hop ${hop}`);
          }
          seen.hops++;
        }
      }
    }
    expect(Math.min(seen.hops, seen.portals)).toBeGreaterThan(60);
  });
});

onEachBackend("straight lines", (pathing) => {
  it("go down a ledge but not up it, and never slip round a fence's end", () => {
    const grid = squareGrid(2, 2);
    const field = pathing.createField({ grid, exits: 3, fences: [{ from: 0, to: 1, oneWay: true }] });
    const isClear = (from, to) => field.clearLine(grid.center(from), grid.center(to));
    expect([isClear(0, 1), isClear(1, 0), isClear(0, 3), isClear(3, 0)]).toEqual([true, false, true, false]);
    field.addFences([{ from: 0, to: 1 }]);
    expect([isClear(0, 1), isClear(0, 3), isClear(0, 2), isClear(2, 3)]).toEqual([false, false, true, true]);
  });

  it("are smoothed on each side of a portal, though its ends are in sight of each other", () => {
    const field = pathing.createField({ ...parseLevel("...........E"), portals: [{ from: 3, to: 8 }] });
    expect(field.smooth(field.path(0))).toEqual([0, 3, 8, 11]);
  });
});
