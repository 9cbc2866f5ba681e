import { integer, integerIn, oneOf } from "../../core/arguments.js";
import { readRect } from "../../core/grid/rects.js";
import { OPTIONS } from "../../core/option-keys.js";
import type { Measure, PlannerOptions } from "./types.js";

const MEASURES: readonly Measure[] = ["total", "shortest"];
export const MAX_COUNT = Number.MAX_SAFE_INTEGER;

export function readOptions(options: PlannerOptions): Required<PlannerOptions> {
  const { towers, measure = "total", seed = 0 } = OPTIONS.createPlanner.read("options", options);
  return {
    towers: integerIn("towers", towers, 0, MAX_COUNT),
    ...readRect(options),
    measure: oneOf("measure", measure, MEASURES),
    seed: integer("seed", seed),
  };
}
