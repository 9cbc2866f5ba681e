/** The kernel interface in plain TypeScript: the statement of the rules that the wasm backend is tested against. */

import type { Kernels } from "../kernel/kernels.js";
import { reachesAll } from "./bfs.js";
import { ReferenceCrowd } from "./crowd.js";
import { SOLVERS } from "./dijkstra.js";
import { ReferenceField } from "./field.js";
import { MoveRules } from "./move-rules.js";
import { emptyTerrain, ReferenceMover } from "./mover.js";

export const referenceKernels: Kernels = {
  backend: "reference",
  solve({ grid, blocked, costs, exits, solver }) {
    return SOLVERS[solver](new MoveRules(grid, blocked, costs), exits, new Float64Array(grid.size));
  },
  reaches(grid, blocked, exits, cells) {
    return reachesAll(new MoveRules(grid, blocked), exits, cells);
  },
  reserve(grid) {
    return {
      terrain: () => emptyTerrain(grid.size),
      mover: (terrain, kind) => new ReferenceMover(grid, terrain, kind),
      field: (mover, solver, maxCost) => new ReferenceField(mover as ReferenceMover, solver, maxCost),
    };
  },
  crowd: (mapping, capacity) => new ReferenceCrowd(mapping, capacity),
};
