// A field's own `steer` and `moveAgents`, which released games call.

import assert from "node:assert/strict";
import { createHorde, enableSteering } from "mazefield/steering";
import { expect, it } from "vitest";
import { onEachBackend } from "../../support/backends.js";
import { level } from "../../support/levels.js";
import { hordeAt, pointIn, randomWorld } from "../../support/positions.js";
import { seeded } from "../../support/random.js";

enableSteering();

onEachBackend("the deprecated calls", (pathing, firstSeed) => {
  it("give a horde's results", () => {
    for (let seed = firstSeed; seed < firstSeed + 15; seed++) {
      const random = seeded(seed);
      const world = randomWorld(random);
      const field = pathing.createField(world);
      const horde = createHorde(field);
      const points = Array.from({ length: 40 }, () => pointIn(random, world, random.below(world.grid.size)));
      const [first, second] = [0, 1].map(() => hordeAt(points, { speed: 4, radius: 0.4 * world.grid.cellSize }));
      for (const { x, y } of points.slice(0, 6)) {
        field.block(random.below(world.grid.size));
        assert.deepEqual([field.moveAgents(first, 0.2), first], [horde.move(second, 0.2).arrived, second]);
        assert.deepEqual(field.steer(x, y), horde.steer(x, y));
      }
    }
  });

  it("walk through the towers of a breaching field, at which a horde on the same field stops", () => {
    const board = pathing.createBoard({ ...level("S....E"), breach: "when-cheaper" });
    board.place(3);
    const horde = createHorde(board.field);
    const [passing, stopping] = [0, 1].map(() => hordeAt([{ x: 0.5, y: 0.5 }], { speed: 1 }));
    for (let frame = 0; frame < 16; frame++) {
      board.field.moveAgents(passing, 0.25);
      horde.move(stopping, 0.25);
    }
    expect([passing.x[0], Math.floor(stopping.x[0])]).toEqual([4.5, 2]);
  });

  it("fill `out`, ignore keys of the game's own, and take just one radius", () => {
    const field = pathing.createField(level("..E"));
    const out = { x: 9, y: 9 };
    expect([field.steer(0.5, 0.5, out) === out, out]).toEqual([true, { x: 1, y: 0 }]);
    const agents = hordeAt([{ x: 0.5, y: 0.5 }], { speed: 1, leg: "left", health: [3] });
    expect(field.moveAgents(agents, 2)).toEqual([0]);
    expect(() => field.moveAgents({ ...agents, radius: [1] }, 1)).toThrow(
      "radius must be a finite number, 0 or more; got an Array",
    );
  });
});
