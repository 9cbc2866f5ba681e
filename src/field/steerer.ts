import type { Grid } from "../core/grid/types.js";
import type { FieldKernel } from "../kernel/layers.js";
import type { FieldView } from "./types.js";

/** The deprecated methods of a field, whose code is in `mazefield/steering`, so that games without them need not carry it. */
export type Steerer = Pick<FieldView, "steer" | "moveAgents">;

export const steerers = {
  /** `enableSteering` replaces this. */
  create(_grid: Grid, _field: FieldKernel): Steerer {
    throw new Error('steer and moveAgents need enableSteering() from "mazefield/steering" to be called first');
  },
};
