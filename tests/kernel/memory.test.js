import { execFileSync } from "node:child_process";
import { reference, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { wasmBuild } from "../support/builds.js";
import { assertSameBytes } from "../support/validate.js";

/** Runs a module in a process of its own, whose memory is then only its own, and parses what it prints. */
function inFreshProcess(source) {
  const script = `import { pathing, reference, squareGrid, wasm } from "mazefield";
    import { createPlanner } from "mazefield/planner";
    const nextJob = () => new Promise((resolve) => setTimeout(resolve, 1));
    /** Finalizers run between jobs, and what they let go takes another collection. */
    async function collect() {
      for (let pass = 0; pass < 4; pass++) await nextJob().then(gc);
    }
    ${source}`;
  return JSON.parse(execFileSync(process.execPath, ["--expose-gc", "--input-type=module", "-e", script]));
}

describe("the wasm backend's memory", () => {
  it("is viewed, not copied", () => {
    const field = wasm.createField({ grid: squareGrid(4, 4), exits: 0 });
    expect(field.blocked.buffer).toBe(field.distances.buffer);
    expect(field.costs.buffer).toBe(field.distances.buffer);
  });

  it("leaves a field's views valid after a 4096 x 4096 field is created", () => {
    const maze = { grid: squareGrid(32, 18), exits: 0 };
    const [small, expected] = [wasm.createField(maze), reference.createField(maze)];
    const { distances, blocked } = small;
    const huge = wasm.createField({ grid: squareGrid(4096, 4096), exits: 0 });
    expect(huge.distances.at(-1)).toBe(4095 * huge.grid.diagonalCost);
    for (const field of [small, expected]) field.block([1, 33]);
    assertSameBytes(distances, expected.distances, "distances");
    assertSameBytes(blocked, expected.blocked, "walls");
  });

  it("holds 20,000 live 32 x 18 fields in fewer than 40 memories", () => {
    const [pathing, grid] = [wasmBuild("release"), squareGrid(32, 18)];
    const fields = Array.from({ length: 20_000 }, (_, index) =>
      pathing.createField({ grid, exits: index % grid.size }),
    );
    expect(new Set(fields.map((field) => field.distances.buffer)).size).toBeLessThan(40);
    expect(fields.every((field, index) => field.distances.indexOf(0) === index % grid.size)).toBe(true);
  });

  it("holds a thousand small boards, each with a crowd that has grown, in fewer than 40 memories", () => {
    const [memories, found] = inFreshProcess(`
      let memories = 0;
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (Kind, args) => ++memories && new Kind(...args) });
      const grid = squareGrid(32, 18);
      const crowds = Array.from({ length: 1000 }, () => wasm.createBoard({ grid, spawns: 0, exits: 575 }).crowd);
      for (const crowd of crowds) for (let cell = 0; cell < 200; cell++) crowd.add({ cell, speed: 1 });
      console.log(JSON.stringify([memories, crowds.every((crowd) => crowd.within(0, 0, 99).length === 200)]));`);
    expect([memories > 1 && memories < 40, found]).toEqual([true, true]);
  });

  it("takes no room for stateless calls, and gives results that the caller owns", () => {
    const [pathing, grid] = [wasmBuild("release"), squareGrid(32, 18)];
    const first = pathing.createField({ grid, exits: 0 });
    const results = Array.from({ length: 500 }, (_, exit) => pathing.mazeField(grid, first.blocked, exit));
    expect(pathing.createField({ grid, exits: 0 }).distances.buffer).toBe(first.distances.buffer);
    expect(results.every((result, exit) => result[exit] === 0 && result.buffer.byteLength === 8 * grid.size)).toBe(
      true,
    );
  });

  it("works a 4096 x 4096 field within 24 resident bytes a cell", () => {
    const bytesPerCell = inFreshProcess(`
      const grid = squareGrid(4096, 4096);
      const before = process.memoryUsage.rss();
      const field = wasm.createField({ grid, exits: 0 });
      field.block(grid.rect(2000, 0, 1, 4000));
      field.setCost(5, 9);
      field.rebuild();
      field.reaches(grid.size - 1);
      field.findPath(4095, 0);
      console.log((process.resourceUsage().maxRSS * 1024 - before) / grid.size);
    `);
    expect(bytesPerCell).toBeGreaterThan(11);
    expect(bytesPerCell).toBeLessThan(24);
  });

  it("keeps a thousand long lanes and their preview in room that goes by the grid", () => {
    const [cost, gain, length, megabytes] = inFreshProcess(`
      const grid = squareGrid(1024, 1024);
      const isWall = (x, y) => y % 3 === 2 && (y % 6 === 2 ? x < 1022 : x > 1);
      const blocked = new Uint8Array(grid.size).map((_, cell) => isWall(cell % 1024, cell >> 10));
      const board = wasm.createBoard({ grid, blocked, spawns: grid.rect(0, 0, 1000, 1), exits: grid.size - 1 });
      const { cost } = board.lanes[0];
      const { gain, lanes } = board.preview([grid.cell(510, 3), grid.cell(500, 4)]);
      console.log(JSON.stringify([cost, gain, lanes[999].path.length, process.resourceUsage().maxRSS / 1024]));
    `);
    expect([cost > 340_000, gain > 0, length > 340_000]).toEqual([true, true, true]);
    expect(megabytes).toBeLessThan(200);
  });

  it("keeps about one grid's worth for stateless calls on rising sizes", () => {
    const megabytes = inFreshProcess(`
      for (let side = 1500; side <= 2300; side += 50) wasm.mazeField(squareGrid(side, side), new Uint8Array(side * side), 0);
      gc();
      gc();
      console.log(process.memoryUsage.rss() / 2 ** 20);
    `);
    expect(megabytes).toBeLessThan(300);
  });

  it("lets one field in a thousand pin under 13 MB, in few enough memories for 20,000", () => {
    const [pathing, grid] = [wasmBuild("release"), squareGrid(64, 64)];
    const counts = new Map();
    for (let index = 0; index < 1000; index++) {
      const { buffer } = pathing.createField({ grid, exits: 0 }).distances;
      counts.set(buffer, (counts.get(buffer) ?? 0) + 1);
    }
    const perMemory = Math.max(...counts.values());
    expect(perMemory * 12 * grid.size).toBeLessThan(13e6);
    expect(20_000 / perMemory).toBeLessThan(110);
  });

  it("frees a memory with its last field", () => {
    const alive = inFreshProcess(`
      const grid = squareGrid(512, 512);
      const buffers = Array.from({ length: 60 }, () => new WeakRef(wasm.createField({ grid, exits: 0 }).costs.buffer));
      const countAlive = () => new Set(buffers.map((buffer) => buffer.deref()).filter(Boolean)).size;
      const before = countAlive();
      await new Promise(setImmediate);
      gc();
      console.log(JSON.stringify([before, countAlive()]));
    `);
    expect(alive[0]).toBeGreaterThan(3);
    expect(alive[1]).toBe(1);
  });

  it("holds under 100 MB for one field in 300 of 20,000, and overwrites no subarray that is kept", () => {
    const [megabytes, isIntact] = inFreshProcess(`
      const [grid, kept, idle] = [squareGrid(64, 64), [], process.memoryUsage.rss()];
      for (let index = 0; index < 20_000; index++) {
        const { distances } = wasm.createField({ grid, exits: index % grid.size });
        if (index % 300 === 0) kept.push([index % grid.size, distances.subarray(1)]);
        if (index % 100 === 0) await nextJob().then(gc).then(nextJob);
      }
      await collect();
      const megabytes = (process.memoryUsage.rss() - idle) / 1e6;
      const expected = (exits) => reference.mazeField(grid, new Uint8Array(grid.size), exits).slice(1).join();
      console.log(JSON.stringify([megabytes, kept.every(([exit, part]) => part.join() === expected(exit))]));`);
    expect(megabytes).toBeLessThan(100);
    expect(isIntact).toBe(true);
  }, 180_000);

  it("keeps memories small for a batch like the last that was dropped, but not for a far larger one", () => {
    const counts = inFreshProcess(`
      const [grid, counts] = [squareGrid(64, 64), []];
      const countMemories = (length) =>
        new Set(Array.from({ length }, () => wasm.createField({ grid, exits: 0 }).distances.buffer)).size;
      for (const length of [900, 900, 5000, 5000]) {
        counts.push(countMemories(length));
        await collect();
      }
      console.log(JSON.stringify(counts));`);
    expect(counts[1]).toBeGreaterThan(1.5 * counts[0]);
    expect(counts[3]).toBeLessThan(90);
  });

  it("goes over to full memories once many are kept, though others are being freed", () => {
    const [early, late] = inFreshProcess(`
      const [grid, kept] = [squareGrid(64, 64), []];
      for (let index = 0; index < 5000; index++) {
        const { buffer } = wasm.createField({ grid, exits: 0 }).distances;
        if (index % 45 === 0) kept.push(buffer), await nextJob().then(gc).then(nextJob);
      }
      console.log(JSON.stringify([kept[60].byteLength, kept.at(-1).byteLength]));`);
    expect(late).toBeGreaterThan(4 * early);
  }, 180_000);

  it("has room for 4,000 more portals on each of 40 boards, and for as many ways as cells on each of 100 fields", () => {
    const pathing = wasmBuild("release");
    const portalsOn = ({ size }, count) =>
      Array.from({ length: count }, (_, from) => ({ from, to: (from + 99) % size }));
    const [large, small] = [squareGrid(128, 128), squareGrid(64, 64)];
    const boards = Array.from({ length: 40 }, () =>
      pathing.createBoard({ grid: large, spawns: 0, exits: large.size - 1 }),
    );
    const fields = Array.from({ length: 100 }, () => pathing.createField({ grid: small, exits: 0 }));
    const [board, field] = [
      reference.createBoard({ grid: large, spawns: 0, exits: large.size - 1 }),
      reference.createField({ grid: small, exits: 0 }),
    ];
    for (const each of [board, ...boards]) expect(each.apply({ addPortals: portalsOn(large, 4000) }).ok).toBe(true);
    for (const each of [field, ...fields]) each.addPortals(portalsOn(small, small.size / 2));
    for (const each of boards) assertSameBytes(each.field.distances, board.field.distances, "a board's distances");
    for (const each of fields) assertSameBytes(each.distances, field.distances, "a field's distances");
  });

  it("is left for the reference by `pathing`, for just those calls that find none", () => {
    const results = inFreshProcess(`
      const grid = squareGrid(512, 512);
      const [maze, open] = [{ grid, spawns: 0, exits: 511 }, new Uint8Array(grid.size)];
      const saved = reference.createBoard(maze).toJSON();
      const isShared = ({ distances }) => distances.buffer.byteLength > distances.byteLength;
      const { backend } = pathing;
      const { Instance } = WebAssembly;
      WebAssembly.Instance = function () { throw new RangeError("Out of memory"); };
      const made = [pathing.createField(maze), pathing.createBoard(maze).field, pathing.loadBoard(saved).field];
      const stateless = [pathing.mazeField(grid, open, 511)[0], pathing.mazeOpen(grid, open, 511, 0)];
      let thrown;
      try { wasm.createField(maze); } catch (error) { thrown = String(error); }
      WebAssembly.Instance = Instance;
      made.push(pathing.createField(maze));
      console.log(JSON.stringify({ backend, costs: made.map(({ distances }) => distances[0]), shared: made.map(isShared), stateless, thrown }));`);
    expect(results).toEqual({
      backend: "wasm",
      costs: [511, 511, 511, 511],
      shared: [false, false, false, true],
      stateless: [511, true],
      thrown: expect.stringMatching(/^RangeError: no WebAssembly memory/),
    });
  });
});

describe("what a game keeps of a board that it has dropped", () => {
  const PRELUDE = `
    const grid = squareGrid(300, 300);
    const buffers = [];
    function watched(board) {
      buffers.push(new WeakRef(board.field.distances.buffer));
      return board;
    }
    const newBoard = (backend) => backend.createBoard({ grid, spawns: 0, exits: 299 });
    /** The pool keeps its newest memory, so this makes it start another. */
    async function countAlive() {
      wasm.createField({ grid: squareGrid(1000, 1000), exits: 0 });
      await collect();
      return buffers.filter((buffer) => buffer.deref()).length;
    }`;

  it.each([
    ["in one job", ""],
    ["each in a job of its own", "await nextJob();"],
  ])("frames made %s keep no memory, and their columns can still be read", (_, pause) => {
    const [alive, frames, expected] = inFreshProcess(`${PRELUDE}
      function lastFrameOf(board, speed) {
        board.crowd.add({ cell: 0, speed });
        const frame = board.crowd.advance(1);
        board.place(100);
        return frame;
      }
      const frames = [];
      for (const speed of [1, 2, 3]) {
        frames.push(lastFrameOf(watched(newBoard(wasm)), speed));
        ${pause}
      }
      const alive = await countAlive();
      const expected = [1, 2, 3].map((speed) => ({ ...lastFrameOf(newBoard(reference), speed) }));
      console.log(JSON.stringify([alive, frames, expected]));`);
    expect(alive).toBe(0);
    expect(frames).toEqual(expected);
    expect(frames.map(({ remainingCost }) => remainingCost[0])).toEqual([298, 297, 296]);
  });

  it("a plan keeps no memory, and its towers can still be read", () => {
    const [made, alive, towers, expected] = inFreshProcess(`${PRELUDE}
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
        construct(Kind, args) {
          const instance = new Kind(...args);
          buffers.push(new WeakRef(instance.exports.memory));
          return instance;
        },
      });
      const planOn = (board) => createPlanner(board, { towers: 3 }).run(20);
      const plan = planOn(watched(newBoard(wasm)));
      const made = buffers.length;
      // The newest memory is the one that countAlive makes.
      const alive = (await countAlive()) - 1;
      console.log(JSON.stringify([made, alive, plan.towers, planOn(newBoard(wasm)).towers]));`);
    expect([made > 2, alive, towers.length > 0]).toEqual([true, 0, true]);
    expect(towers).toEqual(expected);
  });
});
