// Building on a board that a horde is walking over.

import assert from "node:assert/strict";
import { NO_CELL } from "mazefield";
import { createHorde } from "mazefield/steering";
import { expect, it } from "vitest";
import { placesOf, randomArmy, randomArmyLevel } from "../../support/armies.js";
import { onEachBackend } from "../../support/backends.js";
import { expectError } from "../../support/errors.js";
import { level } from "../../support/levels.js";
import { randomLinkedLevel } from "../../support/links.js";
import { hordeAt } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

const SEEDS = Number(process.env.MAZEFIELD_SEEDS ?? 15);

onEachBackend("building among a horde", (pathing, firstSeed) => {
  /** A board with some towers, and a horde that has been told where its agents are. */
  function randomGame(seed, makeLevel) {
    const random = seeded(seed);
    const board = pathing.createBoard(randomArmyLevel(random, makeLevel));
    for (let count = board.grid.size / 3; count > 0; count--) board.place(random.below(board.grid.size));
    const army = randomArmy(random, board, random.pick([1, 4, 12]));
    const horde = createHorde(board.routes);
    horde.move(army, 0);
    return { random, board, army, horde };
  }

  function rectAt(grid, anchor, width, height) {
    const { x, y } = grid.coords(anchor);
    return grid.rect(x, y, width, height);
  }

  function oneAt(board, x, y) {
    const [horde, agents] = [createHorde(board.route("main")), hordeAt([{ x, y }], { speed: 1 })];
    horde.move(agents, 0);
    return { horde, agents };
  }

  it("judges a tower as building it on a copy shows, with each agent on its own route and leg", () => {
    const reasons = new Set();
    for (let seed = firstSeed; seed < firstSeed + 2 * SEEDS; seed++) {
      const { random, board, army, horde } = randomGame(seed, seed % 2 ? randomLinkedLevel : undefined);
      const { grid } = board;
      const places = placesOf(board, army);
      const copy = pathing.loadBoard(board.toJSON());
      for (let anchor = 0; anchor < grid.size; anchor++) {
        const cells = rectAt(grid, anchor, random.pick([1, 1, 2]), 1);
        if (!copy.place(cells).ok) continue;
        const isUnder = ({ route, cell }) => grid.body(cell, route.bodySize).some((under) => cells.includes(under));
        const isTrapped = ({ route, cell, leg }) => !copy.route(route.name).laneFrom(cell, leg);
        const trapping = places.some((place) => !isUnder(place) && isTrapped(place)) ? "traps-enemy" : undefined;
        const expected = [places.some(isUnder) ? "enemy" : trapping, trapping];
        const actual = [false, true].map((displace) => board.check(cells, { enemies: horde, displace }).reason);
        assert.deepEqual(actual, expected, `seed ${seed}, cells ${cells}`);
        reasons.add(expected[0]);
        copy.remove(cells);
      }
    }
    expect(reasons).toEqual(new Set([undefined, "enemy", "traps-enemy"]));
  });

  it.each([
    ["a wall that it is attacking", "S......E/........", "when-sealed", [4, 12], [2, 3, 10, 11], 3.9, 0.5],
    ["such a wall, from deep in a tower", "S......E", "when-cheaper", [4], [1, 2, 3], 3.9, 0.5],
    ["the wall of a maze", "S..../...../...../...../E....", "never", [15, 16, 17, 18], [5, 6, 10, 11], 0.5, 2.9],
  ])("keeps an agent under a new tower on its side of %s", (_, text, breach, wall, tower, x, y) => {
    const board = pathing.createBoard({ ...level(text), breach });
    board.place(wall);
    const { horde, agents } = oneAt(board, x, y);
    expect(board.place(tower, { enemies: horde, displace: true }).ok).toBe(true);
    const cellNow = () => board.grid.cellAt(agents.x[0], agents.y[0]);
    for (let frame = 0; frame < 200 && tower.includes(cellNow()); frame++) horde.move(agents, 1 / 60);
    expect(board.towers).not.toContain(cellNow());
  });

  it("gives as placeable what `check` accepts", () => {
    for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
      const { random, board, army, horde } = randomGame(seed);
      board.place(placesOf(board, army)[0].cell, { enemies: horde, displace: true });
      const [width, height] = [random.between(1, 2), random.between(1, 2)];
      for (const displace of [false, true]) {
        const options = { enemies: horde, displace };
        const placeable = board.placeable({ ...options, width, height, crowd: random.chance(0.5) });
        const accepted = placeable.map(
          (_, anchor) => board.check(rectAt(board.grid, anchor, width, height), options).ok,
        );
        assert.deepEqual(placeable, accepted, `seed ${seed}`);
      }
    }
  });

  it("traps nobody by an edit that it accepts", () => {
    let walkedOut = 0;
    for (let seed = firstSeed; seed < firstSeed + SEEDS; seed++) {
      const { random, board, army, horde } = randomGame(seed);
      const { grid } = board;
      army.speed = army.speed.map((speed) => speed / 20);
      for (let turn = 0; turn < 20; turn++) {
        const anchor = random.chance(0.5) ? random.pick(placesOf(board, army)).cell : random.below(grid.size);
        const cells = rectAt(grid, anchor, random.between(1, 3), random.between(1, 2)).filter(
          (cell) => cell !== NO_CELL,
        );
        const edit = random.pick([{ place: cells }, { place: cells }, { terrain: [{ cells, blocked: true }] }]);
        board.apply(edit, { enemies: horde, displace: true });
        walkedOut += placesOf(board, army).some(({ isFree }) => !isFree);
        // Most edits come while agents are still under the last one's tower.
        horde.move({ ...army, radius: 0 }, turn % 4 === 3 ? 9 : random.pick([0, 0.1]));
        if (turn % 4 !== 3) continue;
        for (const { route, cell, leg, isFree } of placesOf(board, army))
          assert(isFree && route.laneFrom(cell, leg), `seed ${seed}, turn ${turn}`);
      }
    }
    expect(walkedOut).toBeGreaterThan(SEEDS / 2);
  });

  it("must be told of a horde on a route that does not breach", () => {
    const board = pathing.createBoard(level("S...E/#.###/#.###"));
    const { horde } = oneAt(board, 1.5, 2.5);
    const message = /^enemies must be given, since a horde follows route "main".*\{ enemies: horde \}/;
    for (const options of [undefined, { displace: true }, { enemies: undefined }]) {
      expectError(() => board.place(6, options), TypeError, message);
      expectError(() => board.apply({ place: 6 }, options), TypeError, message);
    }
    expect(board.place(6, { enemies: horde })).toMatchObject({ reason: "traps-enemy", cells: [11] });
    expect([board.towers, board.check(6).ok]).toEqual([[], true]);
    expect([board.place(6, { enemies: [] }).ok, board.place(11, { enemiesByRoute: {} }).ok]).toEqual([true, true]);
  });

  it("keeps a way out for an agent that is still under the last tower", () => {
    const board = pathing.createBoard(level("S...E/#.###/#.###/#.###"));
    const { horde, agents } = oneAt(board, 1.5, 3.5);
    expect(board.place(16, { enemies: horde, displace: true }).ok).toBe(true);
    for (let frame = 0; frame < 3; frame++) {
      expect([6, 11].map((cell) => board.check(cell, { enemies: horde }).reason)).toEqual(["traps-enemy", "enemy"]);
      horde.move(agents, 1 / 60);
    }
    horde.move(agents, 9);
    expect([6, 11].map((cell) => board.check(cell, { enemies: horde }).ok)).toEqual([true, true]);
  });

  it("refuses a tower that an agent could leave only into a pocket", () => {
    const board = pathing.createBoard(level("S...E/#.###/#.###/#.###"));
    const { horde } = oneAt(board, 1.5, 3.5);
    const options = { enemies: horde, displace: true };
    expect(board.check([6, 16], options)).toMatchObject({ reason: "traps-enemy", cells: [16] });
    expect([board.check([6, 11, 16], options).ok, board.check([11, 16], options).ok]).toEqual([true, true]);

    const byPortal = pathing.createBoard({ ...level("S...E/#####/#..##"), portals: [{ from: 11, to: 2 }] });
    const inRoom = { enemies: oneAt(byPortal, 1.5, 2.5).horde, displace: true };
    expect(byPortal.check(11, inRoom).reason).toBe("traps-enemy");
  });

  it.each([
    [
      "a door that the edit opens",
      "a#..SE/.####./......",
      { place: [0, 12], terrain: [{ cells: 1, blocked: false }] },
      true,
    ],
    ["a fence that the edit adds", "a...SE/.####./......", { place: [0, 12], addFences: [{ from: 0, to: 1 }] }, false],
    [
      "a long tower beside a pocket",
      ".#a.............SE",
      { place: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14] },
      true,
    ],
  ])("accepts a tower on an agent just if it will get out, with %s", (_, rows, edit, isAccepted) => {
    const board = pathing.createBoard(level(rows.replace("a", ".")));
    const { horde, agents } = oneAt(board, rows.indexOf("a") + 0.5, 0.5);
    expect(board.apply(edit, { enemies: horde, displace: true }).ok).toBe(isAccepted);
    expect(horde.move(agents, 30).arrived).toEqual([0]);
  });

  it("refuses a tower on the portal that is an agent's only way out, beside a pocket", () => {
    const links = { portals: [{ from: 2, to: 7 }], fences: [{ from: 2, to: 1, oneWay: true }] };
    const board = pathing.createBoard({ ...level("...####SE"), ...links });
    const options = { enemies: oneAt(board, 2.5, 0.5).horde, displace: true };
    expect([board.check(2, options).reason, board.placeable(options)[2]]).toEqual(["traps-enemy", 0]);
  });

  it("goes by where the last move left the agents, beside any that are listed", () => {
    const board = pathing.createBoard(level("S...E/....."));
    const { horde, agents } = oneAt(board, 1.5, 1.5);
    agents.x[0] = 2.5;
    const options = { enemies: horde, enemiesByRoute: { main: 8 } };
    expect([6, 7, 8].map((cell) => board.check(cell, options).ok)).toEqual([false, true, false]);
  });

  it("refuses a horde of another board or of none", () => {
    const [board, other] = [1, 2].map(() => pathing.createBoard(level("S.E/...")));
    for (const guide of [other.route("main"), pathing.createField(level("S.E/..."))])
      expectError(() => board.place(4, { enemies: createHorde(guide) }), RangeError, /a route of this board/);
    expect(board.towers).toEqual([]);
  });

  it.each(["when-sealed", "when-cheaper"])("lets nobody out through a new wall of towers: %s", (breach) => {
    for (const [wall, x, side] of [
      [[3], 3.01, -1],
      [[3], 3.99, 1],
      [[2, 3, 4], 3.49, -1],
      // This board is also that of a tower on 2 and 3, built behind a wall on 4.
      [[2, 3, 4], 3.51, -1],
      [[2, 3, 4], 4.01, 1],
    ]) {
      const board = pathing.createBoard({ ...level("S......E"), breach });
      const { horde, agents } = oneAt(board, x, 0.5);
      board.place(wall);
      if (breach === "when-sealed") expect(horde.steer(x, 0.5).x).toBe(side);
      const { arrived, attacking } = horde.move(agents, 10);
      expect([arrived, attacking[0]]).toEqual(side < 0 ? [[], wall[0]] : [[0], NO_CELL]);
    }
  });

  it.each([
    [3.49, -1],
    [3.51, 1],
  ])("has an agent at %d leave the middle of a tower in the open by the nearest side", (x, side) => {
    const board = pathing.createBoard(level("......./......./S.....E/......./......."));
    const { horde } = oneAt(board, x, 2.5);
    board.place(board.grid.rect(2, 1, 3, 3), { enemies: horde, displace: true });
    expect(horde.steer(x, 2.5).x).toBe(side);
  });

  it("has an agent leave a long tower by its open end, and neither into the pocket nor through the wall", () => {
    const board = pathing.createBoard(level("........./########./........./########S/########E"));
    const { horde, agents } = oneAt(board, 1.2, 2.5);
    expect(board.place(board.grid.rect(1, 2, 6, 1), { enemies: horde, displace: true }).ok).toBe(true);
    horde.move(agents, 3);
    expect(board.grid.cellAt(agents.x[0], agents.y[0])).toBe(board.grid.cell(7, 2));
  });
});
