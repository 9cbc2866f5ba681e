import type { Cell } from "../src/cells.js";
import type { Grid } from "../src/grid/types.js";
import type { Kernels, Solver } from "../src/kernel.js";
import { type Arena, FieldArray } from "./arena.js";
import { WasmField } from "./field.js";
import type { Pool } from "./pool.js";

export function wasmKernels(pool: Pool): Kernels {
  /** An arena with a temporary field in its spare space. */
  function stage(grid: Grid, solver: Solver, blocked: Uint8Array, exits: readonly Cell[]): Arena {
    const arena = pool.forScratch(grid.size);
    arena.initField(arena.spare, grid, solver);
    arena.bytes.set(blocked, arena.addressOf(arena.spare, FieldArray.Blocked));
    arena.exports.setExits(arena.spare, arena.pass(exits));
    return arena;
  }

  return {
    backend: "wasm",
    solve({ grid, solver, blocked, costs, exits }) {
      const arena = stage(grid, solver, blocked, exits);
      const { bytes, spare: field } = arena;
      const costsAt = arena.addressOf(field, FieldArray.Costs);
      if (costs) bytes.set(costs, costsAt);
      else bytes.fill(1, costsAt, costsAt + grid.size);
      arena.exports.rebuild(field);
      return new Float64Array(new Float64Array(bytes.buffer, arena.addressOf(field, FieldArray.Distances), grid.size));
    },
    reaches(grid, blocked, exits, cells) {
      const arena = stage(grid, "queue", blocked, exits);
      return arena.exports.reaches(arena.spare, arena.pass(cells)) !== 0;
    },
    createField(grid, solver) {
      return new WasmField(pool.forField(grid.size), grid, solver);
    },
  };
}
