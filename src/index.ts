import { kernelsFromEmbeddedModule, kernelsFromShippedModule } from "../bindings/load.js";
import { wrongType } from "./core/arguments.js";
import type { Kernels } from "./kernel/kernels.js";
import { createPathing, type Pathing } from "./pathing.js";
import { referenceKernels } from "./reference/kernels.js";

export { drawBoard } from "./board/draw.js";
export type {
  Board,
  BoardChange,
  BoardOptions,
  BoardTile,
  Breach,
  BuildOptions,
  Edit,
  Ends,
  Lane,
  PlaceOptions,
  Preview,
  Reason,
  Refusal,
  Route,
  RouteOptions,
  SavedBoard,
  Snapshot,
  TerrainEdit,
  TowerForm,
  Verdict,
} from "./board/types.js";
export type { Mask } from "./core/cell-arrays.js";
export { type Cell, type Cells, NO_CELL } from "./core/cells.js";
export type { Fence } from "./core/fences.js";
export { hexGrid } from "./core/grid/hex.js";
export { squareGrid } from "./core/grid/square.js";
export type {
  Grid,
  HexGrid,
  HexLayout,
  HexOptions,
  Point,
  Shape,
  SquareGrid,
  SquareOptions,
} from "./core/grid/types.js";
export type { Portal } from "./core/portals.js";
export type { Prefer, QueryOptions, TargetOptions } from "./crowd/targeting.js";
export type { Crowd, Enemy, Frame } from "./crowd/types.js";
export type {
  AvoidOptions,
  Field,
  FieldOptions,
  FieldView,
  MoverOptions,
  PathOptions,
  SolveOptions,
} from "./field/types.js";
export { levelFromRows } from "./levels/from-rows.js";
export type { Level, LevelOptions, Tile } from "./levels/level.js";
export { type ParseLevelOptions, parseLevel } from "./levels/parse.js";
export type { Pathing };

function fastestKernels(): Kernels {
  try {
    return kernelsFromEmbeddedModule();
  } catch {
    return referenceKernels;
  }
}

/** The AssemblyScript backend. Its first use compiles it, synchronously, and throws if WebAssembly cannot run. */
export const wasm: Pathing = /* @__PURE__ */ createPathing(kernelsFromEmbeddedModule, "wasm");

/** The plain TypeScript backend. */
export const reference: Pathing = /* @__PURE__ */ createPathing(() => referenceKernels);

/**
 * `wasm` if it can run here and `reference` if not, decided on first use. Read `backend` to see which. A field or board
 * for which there is no WebAssembly memory left is made on `reference`.
 */
export const pathing: Pathing = /* @__PURE__ */ createPathing(fastestKernels, undefined, referenceKernels);

/**
 * The wasm backend from `mazefield/mazefield.wasm` as a WebAssembly.Module, for hosts that cannot compile bytes.
 * It throws a TypeError for any other module, even that of another release.
 */
export function wasmFrom(module: object): Pathing {
  if (typeof WebAssembly === "undefined" || !(module instanceof WebAssembly.Module)) {
    throw wrongType("module", "a WebAssembly.Module compiled from mazefield/mazefield.wasm", module);
  }
  const kernels = kernelsFromShippedModule(module);
  return createPathing(() => kernels);
}
