import { Bench } from "tinybench";

export interface Workload<Result = unknown> {
  /** One sample makes all of these calls, in order. */
  readonly calls: readonly (() => Result)[];
  /** Undoes a sample's changes. Not timed. */
  readonly reset?: () => void;
  readonly warmUpMs?: number;
  /** A quick workload gets a quarter of the time, for a benchmark that has very many. */
  readonly isQuick?: boolean;
}

export const once = (call: () => unknown): Workload => ({ calls: [call] });

export interface Measurement<Summary> {
  /** Milliseconds a call: the mean over the calls, in the median sample. */
  readonly ms: number;
  readonly summary: Summary;
}

/** A workload whose first pass takes longer than this has warmed up on the way, and that pass is its only sample. */
const SLOW_MS = 250;
const SAMPLING_MS = 60;
const WARM_UP_MS = 30;
/** A sample repeats its calls until it is about this long, so that reading the clock does not count. */
const SHORTEST_SAMPLE_MS = 0.1;

function timed<T>(work: () => T): [result: T, ms: number] {
  const start = performance.now();
  const result = work();
  return [result, performance.now() - start];
}

function medianPassMs(pass: () => unknown, workload: Workload, firstMs: number): number {
  const share = workload.isQuick ? 1 / 4 : 1;
  const { reset, warmUpMs = share * WARM_UP_MS } = workload;
  let fastest = firstMs;
  for (const end = performance.now() + warmUpMs - firstMs; performance.now() < end; reset?.()) {
    fastest = Math.min(fastest, timed(pass)[1]);
  }
  const repeats = reset ? 1 : Math.ceil(SHORTEST_SAMPLE_MS / Math.max(fastest, 1e-4));
  const sample = (): void => {
    for (let repeat = 0; repeat < repeats; repeat++) pass();
  };
  const bench = new Bench({ time: share * SAMPLING_MS, iterations: 3, warmup: false, throws: true });
  const [{ result }] = bench.add("sample", sample, { afterEach: reset, async: false }).runSync();
  if (result.state !== "completed") throw new Error(`a benchmark ended as ${result.state}`);
  return result.latency.p50 / repeats;
}

/** Times a workload. `summarize` sees the results of the first pass, before a later one can overwrite them. */
export function measure<Result, Summary>(
  workload: Workload<Result>,
  summarize: (results: Result[]) => Summary,
): Measurement<Summary> {
  const { calls, reset } = workload;
  const pass = (): Result[] => calls.map((call) => call());
  const [results, firstMs] = timed(pass);
  const summary = summarize(results);
  reset?.();
  return {
    ms:
      (firstMs > (workload.isQuick ? SLOW_MS / 4 : SLOW_MS) ? firstMs : medianPassMs(pass, workload, firstMs)) /
      calls.length,
    summary,
  };
}

/** For work whose results are checked elsewhere. */
export function msPerCall(workload: Workload): number {
  return measure(workload, () => {}).ms;
}
