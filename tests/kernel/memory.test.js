import { execFileSync } from "node:child_process";
import { reference, squareGrid, wasm } from "mazefield";
import { describe, expect, it } from "vitest";
import { wasmBuild } from "../support/builds.js";
import { assertSameBytes } from "../support/validate.js";

/** Runs a module in a process of its own, whose memory is then only its own, and parses what it prints. */
function inFreshProcess(source) {
  const script = `import { wasm, squareGrid } from "mazefield";\n${source}`;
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
});
