import type { Point } from "mazefield";
import type { HordeAgents } from "mazefield/steering";
import { times } from "../../shared/random.js";
import { SPEED } from "./scenes.js";

const FRAMES = 41;

export function agentsAt(starts: readonly Point[], radius: HordeAgents["radius"]): HordeAgents {
  const [x, y] = [Float32Array.from(starts, (start) => start.x), Float32Array.from(starts, (start) => start.y)];
  return { x, y, speed: SPEED, radius };
}

/** The median time of each job. They take turns, since a shared machine changes speed from second to second. */
export function timeInTurn(jobs: readonly (() => unknown)[]): number[] {
  const frames = times(FRAMES, () =>
    jobs.map((job) => {
      const start = performance.now();
      job();
      return performance.now() - start;
    }),
  );
  return jobs.map((_, job) => frames.map((frame) => frame[job]).sort((a, b) => a - b)[FRAMES >> 1]);
}
