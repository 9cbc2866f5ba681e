import assert from "node:assert/strict";
import { NO_CELL, squareGrid } from "mazefield";
import { expect, it } from "vitest";
import { solve } from "../oracle/field.js";
import { geometryOf } from "../oracle/geometry.js";
import { editLinks, linkedGeometry, linksOf } from "../oracle/links.js";
import { onEachBackend } from "../support/backends.js";
import { randomGrid } from "../support/grids.js";
import { randomLevel } from "../support/levels.js";
import { randomLinks } from "../support/links.js";
import { seeded } from "../support/random.js";

const NO_FLOW = 255;

/** The oracle's field to any goals, for a body on a map with links. */
function solverFor(geometry, { blocked, costs, bodySize }, links) {
  const linked = linkedGeometry(geometry, links, bodySize);
  const bodies = geometry.cells.map((cell) => geometry.body(cell, bodySize));
  const closed = bodies.map((body, cell) => body.some((under) => under < 0 || blocked[under]) || linked.isSplit(cell));
  const bodyCosts = bodies.map((body) => Math.max(...body.map((under) => costs[under])));
  return (goals) => solve(linked, closed, bodyCosts, goals);
}

/** By centres, then by the cost of the path, then the lowest. */
function pathToClosest(geometry, solveTo, from, to) {
  const reached = new Set(solveTo([from]).path(from));
  const { legal } = solveTo([]);
  for (const cell of reached) for (const step of legal[cell]) reached.add(step.to);
  const least = Math.min(...[...reached].map((cell) => geometry.squared(cell, to)));
  const nearest = geometry.cells.filter((cell) => reached.has(cell) && geometry.squared(cell, to) === least);
  const [best] = nearest.map((end) => solveTo([end])).sort((a, b) => a.distances[from] - b.distances[from]);
  return best?.path(from) ?? [];
}

onEachBackend("a field with fences and portals", (pathing, firstSeed) => {
  it("answers every question as the oracle does, while they come and go", () => {
    const seen = { portalSteps: 0, beyondMaxCost: 0, stopsShort: 0 };
    for (let seed = firstSeed; seed < firstSeed + 60; seed++) {
      const random = seeded(seed);
      const grid = randomGrid(random, random.between(1, 10), random.between(2, 9));
      const geometry = geometryOf(grid);
      const { cells } = geometry;
      const bodySize = random.pick([1, 1, 1, grid.kind === "hex" ? 3 : 2]);
      const maxCost = random.pick([Infinity, 3, 8]);
      const options = { ...randomLevel(random, grid), ...randomLinks(random, geometry), bodySize, maxCost };
      const goals = cells.filter((cell) => geometry.body(cell, bodySize).some((at) => options.exits.includes(at)));
      const field = pathing.createField(options);
      const assertSame = (actual, expected) => assert.deepEqual(actual, expected, `seed ${seed}`);

      for (let turn = 0, links = linksOf(options); turn < 4; turn++) {
        const solveTo = solverFor(geometry, options, links);
        const { distances, stepFrom, path, waypoints } = solveTo(goals);
        const flow = field.flow();
        assertSame({ fences: field.fences, portals: field.portals }, links);
        for (const cell of cells) {
          const step = stepFrom(cell);
          const expected =
            distances[cell] <= maxCost
              ? [distances[cell], step?.to ?? NO_CELL, step?.direction ?? NO_FLOW, path(cell), waypoints(cell)]
              : [Infinity, NO_CELL, NO_FLOW, [], []];
          const actual = [field.distances[cell], field.next(cell), flow[cell], field.path(cell), field.waypoints(cell)];
          assertSame([...actual, field.reaches(cell)], [...expected, distances[cell] < Infinity]);
          seen.portalSteps += step?.isPortal === true;
          seen.beyondMaxCost += distances[cell] > maxCost && distances[cell] < Infinity;
        }
        for (let query = 0; query < 4; query++) {
          const [from, to] = [random.pick(cells), random.pick(cells)];
          const closest = pathToClosest(geometry, solveTo, from, to);
          assertSame(field.findPath(from, to), solveTo([to]).path(from));
          assertSame(field.findPath(from, to, { closest: true }), closest);
          seen.stopsShort += closest.length > 1 && closest.at(-1) !== to;
        }

        const { fences, portals } = randomLinks(random, geometry);
        const some = (list) => list.filter(() => random.chance(0.5));
        const edit = {
          removeFences: some(links.fences),
          addFences: fences,
          removePortals: some(links.portals),
          addPortals: portals,
        };
        for (const [method, list] of Object.entries(edit)) field[method](list);
        links = editLinks(links, edit);
      }
    }
    for (const [event, count] of Object.entries(seen)) expect(count, event).toBeGreaterThan(30);
  });

  it("gives the same frozen lists until they change, whatever is previewed or done to the other", () => {
    const links = { fences: [{ from: 1, to: 2 }], portals: [{ from: 4, to: 7 }] };
    const board = pathing.createBoard({ grid: squareGrid(4, 3), spawns: 0, exits: 11, ...links });
    const { fences, portals } = board.field;
    expect([fences, portals, ...fences, ...portals].every(Object.isFrozen)).toBe(true);

    const [newFence, newPortal] = [{ addFences: [{ from: 9, to: 10 }] }, { addPortals: [{ from: 0, to: 9 }] }];
    board.preview({ ...newFence, ...newPortal });
    board.place(3);
    expect(board.field.fences).toBe(fences);
    expect(board.field.portals).toBe(portals);

    board.apply(newPortal);
    expect(board.field.fences).toBe(fences);
    const morePortals = board.field.portals;
    board.apply(newFence);
    expect(board.field.portals).toBe(morePortals);
    expect([board.field.fences.length, morePortals.length]).toEqual([2, 4]);
  });
});
