// Reads large maps in a process of its own, where the heap can be limited and V8 can count the blocks of code that run.
// Takes `{ jobs, countSteps }` as JSON, and prints `{ walls, steps }` for each job. Unbuildable cells count
// among the walls.

import { Session } from "node:inspector/promises";
import { largeLdtkProject, largeTiledMap } from "./large-maps.js";

const { jobs, countSteps } = JSON.parse(process.argv[2]);
const session = new Session();
session.connect();
await session.post("Profiler.enable");
if (countSteps) await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
// V8 counts only in code that it compiles from here on.
const { levelFromTiled } = await import("mazefield/tiled");
const { levelFromLdtk } = await import("mazefield/ldtk");

async function stepsSinceLastCall() {
  const { result } = await session.post("Profiler.takePreciseCoverage");
  const ranges = result
    .filter(({ url }) => url.includes("/dist/"))
    .flatMap(({ functions }) => functions.flatMap((each) => each.ranges));
  return ranges.reduce((sum, { count }) => sum + count, 0);
}

const results = [];
for (const { format, content, side, name, withRead } of jobs) {
  const options = withRead ? { read: ({ tiles, objects }) => ({ blocked: tiles.length + objects.length > 0 }) } : {};
  const { blocked, unbuildable } =
    format === "LDtk"
      ? levelFromLdtk(largeLdtkProject(content, side), options)
      : levelFromTiled(largeTiledMap(format, content, side, name), options);
  let walls = 0;
  for (let cell = 0; cell < blocked.length; cell++) walls += blocked[cell] | unbuildable[cell];
  results.push({ walls, steps: countSteps ? await stepsSinceLastCall() : undefined });
}
console.log(JSON.stringify(results));
