import type { Cell } from "../src/core/cells.js";
import type { Grid } from "../src/core/grid/types.js";
import type { Kernels, LayerAllocator, LayerCounts, Solver } from "../src/kernel/kernels.js";
import type { MoverKind } from "../src/kernel/layers.js";
import { Links } from "../src/kernel/links.js";
import type { Arena } from "./arena.js";
import { wasmCrowd } from "./crowd.js";
import type { Address } from "./exports.js";
import { WasmField } from "./field.js";
import { initMover, moverBytes, WasmArrays, WasmMover } from "./layers.js";
import { WasmLinkStore } from "./links.js";
import type { Pool } from "./pool.js";
import { wasmWavefront } from "./wavefront.js";

const WALKER: MoverKind = { bodySize: 1, breaching: false };

/** Layers for the length of one call, which lie in an arena's output. */
interface ScratchLayers {
  readonly arena: Arena;
  readonly mover: Address;
  readonly field: Address;
}

function scratchLayers(
  pool: Pool,
  grid: Grid,
  solver: Solver,
  blocked: Uint8Array,
  exits: readonly Cell[],
): ScratchLayers {
  const arena = pool.forScratch(grid.size);
  const { exports, output: terrain } = arena;
  const mover = terrain + exports.terrainBytes(grid.size);
  const field = mover + moverBytes(arena, grid, WALKER);
  exports.initTerrain(terrain, grid.size);
  initMover(arena, mover, terrain, grid, WALKER);
  exports.initField(field, mover, Number(solver === "scan"), Infinity);
  arena.bytes.set(blocked, exports.blockedOf(terrain));
  exports.setGoals(field, arena.input, arena.pass(exits));
  return { arena, mover, field };
}

function reserve(pool: Pool, grid: Grid, { terrains, movers, fields }: LayerCounts): LayerAllocator {
  const { size } = grid;
  const terrainBytes = pool.exports.terrainBytes(size);
  const fieldBytes = pool.exports.fieldBytes(size);
  const bytes = movers.reduce(
    (sum, kind) => sum + moverBytes(pool, grid, kind),
    terrains * terrainBytes + fields * fieldBytes,
  );
  // The links, and each mover's moves into its cells, take a byte a cell, but only on a map that has fences or portals.
  const coldBytes = pool.exports.byteArrayBytes(size);
  const arena = pool.withRoom(size, bytes + (1 + movers.length) * coldBytes);
  const links = new Links(new WasmLinkStore(arena, arena.allocateCold(coldBytes), size));
  return {
    links,
    terrain() {
      const address = arena.allocate(terrainBytes);
      arena.exports.initTerrain(address, size);
      return new WasmArrays(arena, address, size);
    },
    mover: (terrain, kind) => new WasmMover(pool, terrain as WasmArrays, links, grid, kind),
    field: (mover, solver, maxCost) => new WasmField(arena.allocate(fieldBytes), mover as WasmMover, solver, maxCost),
  };
}

export function wasmKernels(pool: Pool): Kernels {
  return {
    backend: "wasm",
    solve({ grid, solver, blocked, costs, exits }) {
      const { arena, mover, field } = scratchLayers(pool, grid, solver, blocked, exits);
      const costsAt = arena.exports.costsOf(mover);
      if (costs) arena.bytes.set(costs, costsAt);
      else arena.bytes.fill(1, costsAt, costsAt + grid.size);
      arena.exports.rebuildMover(mover);
      arena.exports.solveField(field);
      return new Float64Array(new Float64Array(arena.bytes.buffer, arena.exports.distancesOf(field), grid.size));
    },
    reaches(grid, blocked, exits, cells) {
      const { arena, field } = scratchLayers(pool, grid, "queue", blocked, exits);
      return arena.exports.reaches(field, arena.input, arena.pass(cells)) !== 0;
    },
    reserve: (grid, counts) => reserve(pool, grid, counts),
    wavefront: (wordCount) => wasmWavefront(pool, wordCount),
    crowd: (mapping, capacity) => wasmCrowd(pool, mapping, capacity),
  };
}
