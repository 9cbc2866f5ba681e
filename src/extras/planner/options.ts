import { integer, integerIn, oneOf, withKeys } from "../../core/arguments.js";
import { readRect } from "../../core/grid/rects.js";
import type { Measure, PlannerOptions } from "./types.js";

const KEYS = ["towers", "width", "height", "measure", "seed"];
const MEASURES: readonly Measure[] = ["total", "shortest"];
export const MAX_COUNT = Number.MAX_SAFE_INTEGER;

export function readOptions(options: PlannerOptions): Required<PlannerOptions> {
  const { towers, measure = "total", seed = 0 } = withKeys("options", options, KEYS);
  return {
    towers: integerIn("towers", towers, 0, MAX_COUNT),
    ...readRect(options),
    measure: oneOf("measure", measure, MEASURES),
    seed: integer("seed", seed),
  };
}
