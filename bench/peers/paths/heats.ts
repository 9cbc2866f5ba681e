import type { MapSource } from "../../shared/maps.js";
import { type Measurement, measure } from "../../shared/measure.js";
import { collectGarbage } from "../race.js";
import { type Audit, audit, isOptimal } from "./audit.js";
import type { Contender } from "./contender.js";
import { CONTENDERS, mazefield } from "./contenders.js";
import type { Work } from "./works.js";

/** V8 takes about this long to optimise a library's calls, and ngraph.path is ten times slower for a while after it builds a graph. */
const WARM_UP_MS = 400;

export type Result = Measurement<Audit>;

/** One kind of work on one map, with a result for each contender that took part. */
export interface Heat {
  readonly work: Work;
  readonly source: MapSource;
  readonly cells: number;
  readonly results: Map<Contender, Result>;
}

export const ownResult = (heat: Heat): Result => heat.results.get(mazefield) as Result;

/** False as well if the contender did not take part. */
export function wasOptimal(contender: Contender, heat: Heat): boolean {
  const result = heat.results.get(contender);
  return result !== undefined && isOptimal(result.summary, ownResult(heat).summary);
}

/** Contenders take turns with the map, so that none is timed while the collector has another's objects to trace. */
export function heatsOn(source: MapSource, works: readonly Work[]): Heat[] {
  if (works.length === 0) return [];
  console.error(`measuring ${source.name}`);
  const map = source.load();
  const cells = map.grid.size;
  const heats = works.map((work) => ({ work, source, cells, job: work.plan(map), results: new Map() }));
  for (const contender of CONTENDERS) {
    const entered = heats.filter(({ work }) => cells <= (contender.maxSide[work.name] ?? 0) ** 2);
    if (entered.length === 0) continue;
    const player = contender.load(map);
    collectGarbage();
    for (const { job, results } of entered) {
      results.set(
        contender,
        measure({ ...job(player), warmUpMs: WARM_UP_MS }, (lists) =>
          audit(
            map,
            lists.flatMap((list) => list()),
          ),
        ),
      );
    }
  }
  return heats.map(({ job: _, ...heat }) => heat);
}
