// Times every call on every scene, and lists them by their worst, in solves of that scene's map.

import type { Size } from "../../shared/maps.js";
import { msPerCall } from "../../shared/measure.js";
import { formatRatio, formatTime, NOT_RUN, printRow, startTable } from "../../shared/report.js";
import { SCENE_KINDS, type Scene, sceneOf } from "./scenes.js";
import { CALLS } from "./workloads.js";

const SIZES: readonly Size[] = [
  [32, 18],
  [256, 256],
  [1024, 1024],
];
const MIDDLE = 1;
/** A call that takes longer than this is not tried on a larger map. */
const SLOWEST_MS = 150;

/** One call on one kind of map, by size. */
interface Timing {
  readonly kind: string;
  readonly ms: number[];
  readonly solves: number[];
}

function timeAll(kind: string, scenes: readonly Scene[], timings: Map<string, Timing[]>): void {
  const solveMs = scenes.map((scene) => scene.field()).map((field) => msPerCall({ calls: [() => field.rebuild()] }));
  for (const [name, make] of Object.entries(CALLS)) {
    const ms: number[] = [];
    for (const scene of scenes)
      if ((ms.at(-1) ?? 0) < SLOWEST_MS) ms.push(msPerCall({ ...make(scene), isQuick: true }));
    timings.set(name, [...(timings.get(name) ?? []), { kind, ms, solves: ms.map((own, size) => own / solveMs[size]) }]);
  }
}

/** How many times as long a call takes on ten times the cells, from the two largest maps. */
function growthOf({ ms }: Timing): string {
  const [smaller, larger] = SIZES.slice(MIDDLE).map(([width, height]) => width * height);
  return ms.length < SIZES.length
    ? NOT_RUN
    : formatRatio((ms[MIDDLE + 1] / ms[MIDDLE]) ** (1 / Math.log10(larger / smaller)));
}

export function reportCalls(): void {
  const timings = new Map<string, Timing[]>();
  for (const kind of SCENE_KINDS)
    timeAll(
      kind,
      SIZES.map((size) => sceneOf(kind, size)),
      timings,
    );
  const badness = ({ solves }: Timing): number => solves[MIDDLE] ?? Infinity;
  const worst = [...timings].map(([name, all]) => ({
    name,
    ...all.reduce((a, b) => (badness(b) > badness(a) ? b : a)),
  }));
  startTable("Every call", "On WebAssembly, on the kind of map where it takes the most solves at 256 x 256.", [
    ...["call", "map", "time"],
    ...SIZES.map(([width, height]) => `solves at ${width} x ${height}`),
    "growth",
  ]);
  for (const row of worst.sort((a, b) => badness(b) - badness(a))) {
    const solves = SIZES.map((_, size) =>
      size < row.solves.length ? formatRatio(row.solves[size]).slice(0, -1) : NOT_RUN,
    );
    printRow([row.name, row.kind, formatTime(row.ms[MIDDLE]), ...solves, growthOf(row)]);
  }
}
