/** The kernel interface in plain TypeScript: the statement of the rules that the wasm backend is tested against. */

import type { Kernels } from "../kernel/kernels.js";
import { type LinkStore, Links } from "../kernel/links.js";
import { reachesAll } from "./bfs.js";
import { ReferenceCrowd } from "./crowd.js";
import { SOLVERS } from "./dijkstra.js";
import { ReferenceField } from "./field.js";
import { MoveRules } from "./move-rules.js";
import { emptyTerrain, ReferenceMover } from "./mover.js";

/** The reference reads portals from their table, so it stores only the bytes. */
function lazyLinkStore(size: number): LinkStore {
  let bytes: Uint8Array | undefined;
  return {
    get bytes() {
      return (bytes ??= new Uint8Array(size));
    },
    setPortals() {},
  };
}

export const referenceKernels: Kernels = {
  backend: "reference",
  solve({ grid, blocked, costs, exits, solver }) {
    return SOLVERS[solver](new MoveRules(grid, blocked, costs), exits, new Float64Array(grid.size));
  },
  reaches(grid, blocked, exits, cells) {
    return reachesAll(new MoveRules(grid, blocked), exits, cells);
  },
  reserve(grid) {
    const links = new Links(lazyLinkStore(grid.size));
    return {
      links,
      terrain: () => emptyTerrain(grid.size),
      mover: (terrain, kind) => new ReferenceMover(grid, terrain, links, kind),
      field: (mover, solver, maxCost) => new ReferenceField(mover as ReferenceMover, solver, maxCost),
    };
  },
  crowd: (mapping, capacity) => new ReferenceCrowd(mapping, capacity),
};
