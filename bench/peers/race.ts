import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Choice } from "../shared/choice.js";

/** A comparison with other libraries. To add one, write a file that exports it, and list it in main.ts. */
export interface Race {
  /** The word that runs all of it. */
  readonly name: string;
  /** Words that run a part of it, if it has parts. */
  readonly works?: readonly string[];
  /** Measures, and prints its tables. A race that needs no maps ignores them. */
  run(choice: Choice & { readonly chart: boolean }): void | Promise<void>;
}

/** Fails the run but lets it finish. A time means nothing unless both sides did the same work. */
export function fail(problem: string): void {
  console.error(problem);
  process.exitCode = 1;
}

setFlagsFromString("--expose-gc");
/** Call it between contenders, so that none is timed while the collector clears up after another. */
export const collectGarbage: () => void = runInNewContext("gc");
