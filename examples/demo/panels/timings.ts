import type { Battlefield } from "../game/battlefield.js";
import { setText } from "../page.js";

function format(milliseconds: number | undefined): string {
  if (milliseconds === undefined) return "–";
  // Below the resolution of the browser's clock, a job seems to take no time at all.
  const resolution = crossOriginIsolated ? 0.01 : 0.1;
  if (milliseconds < resolution) return `<${resolution} ms`;
  return `${milliseconds.toFixed(crossOriginIsolated && milliseconds < 10 ? 2 : 1)} ms`;
}

export function showTimings({ timings }: Battlefield): void {
  for (const [backend, times] of Object.entries(timings)) {
    for (const job of ["build", "preview", "step"] as const) setText(`${backend}-${job}`, format(times[job]));
  }
}
