/** Each field has one steering kernel, which all hordes on that field share. */

import { wasmSteering } from "../../../bindings/steering.js";
import { geometryOf } from "../../core/grid/base.js";
import { bodyExtent } from "../../core/grid/shapes.js";
import type { Grid } from "../../core/grid/types.js";
import type { FieldKernel } from "../../kernel/layers.js";
import type { SteeringKernel, SteeringSetup } from "../../kernel/steering.js";
import { ReferenceSteering } from "../../reference/steering/kernel.js";
import { freeCellFinderOf } from "./free-cell-finder.js";

const kernels = new WeakMap<FieldKernel, SteeringKernel>();

/** How far the middle of a body is from the centre of its cell, along both axes, in world units. */
export function bodyOffsetOf(grid: Grid, bodySize: number): number {
  const { before, after } = bodyExtent(grid, bodySize);
  return ((after - before) / 2) * grid.cellSize;
}

function createKernel(grid: Grid, field: FieldKernel): SteeringKernel {
  const geometry = geometryOf(grid);
  const setup: SteeringSetup = {
    grid,
    geometry,
    field,
    bodyOffset: bodyOffsetOf(grid, field.mover.bodySize),
    nearestFreeCell: (followed, stopsAtTowers, x, y, cell) =>
      freeCellFinderOf(followed, grid, stopsAtTowers).nearest(x, y, cell),
  };
  const kernel = wasmSteering(setup) ?? new ReferenceSteering(setup);
  kernels.set(field, kernel);
  return kernel;
}

export function steeringKernelOf(grid: Grid, field: FieldKernel): SteeringKernel {
  return kernels.get(field) ?? createKernel(grid, field);
}
