// npm run soak [-- --steps N --seed N --side N]
// Long random play, hostile maps of side x side cells, and a watch on memory.

import "../support/tune-v8.js";
import { parseArgs } from "node:util";
import { hexGrid, reference, squareGrid, wasm } from "mazefield";
import { checked } from "mazefield/checked";
import { compareArmies } from "../support/armies.js";
import { wasmBuild } from "../support/builds.js";
import { HOSTILE_MAPS } from "../support/hostile.js";
import { randomRoutedLevel } from "../support/levels.js";
import { randomLevelWithAreas, randomLinkedLevel } from "../support/links.js";
import { AREA_WEIGHTS, EDIT_WEIGHTS, LINK_WEIGHTS, ROUTED_WEIGHTS } from "../support/play.js";
import { torture } from "../support/torture.js";
import { churnBoards, churnHordes, moveExits, playLongGame, rollBack } from "./memory.js";
import { playAtRandom, playRoutedGames } from "./play.js";

const DEFAULTS = { steps: 1_000_000, seed: 1, side: 4096 };

const { values } = parseArgs({
  options: Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" }])),
});
const [steps, seed, side] = Object.entries(DEFAULTS).map(([name, fallback]) => {
  const value = Number(values[name] ?? fallback);
  if (!Number.isInteger(value) || value < 1) throw new RangeError(`--${name} must be a whole number, 1 or more`);
  return value;
});

async function stage(title, run) {
  const start = performance.now();
  const result = await run();
  console.log(`${title}: ${result ?? "ok"} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
}

await stage("a long game", () => playLongGame(wasmBuild("release"), seed, steps / 10));
await stage("rollbacks", () => rollBack(wasmBuild("release"), seed, steps));
await stage("exits that move", () => moveExits(wasmBuild("release"), seed, 10_000));
await stage("boards created and dropped", () => churnBoards(wasmBuild("release"), Math.max(10_000, steps / 25)));
await stage("hordes created and dropped", () => churnHordes(wasmBuild("release"), 10_000));
for (const [build, pathing] of Object.entries({ release: wasm, checked })) {
  await stage(`${build} build, seed ${seed}`, () => playAtRandom(pathing, seed, steps));
}
for (const [title, makeLevel, weights] of [
  ["routes", randomRoutedLevel, ROUTED_WEIGHTS],
  ["edits", randomRoutedLevel, EDIT_WEIGHTS],
  ["fences and portals", randomLinkedLevel, LINK_WEIGHTS],
  ["areas, shapes and knock-backs", randomLevelWithAreas, AREA_WEIGHTS],
]) {
  await stage(`games with ${title}`, () => playRoutedGames(checked, seed, Math.ceil(steps / 2500), makeLevel, weights));
}
await stage("armies", () => {
  for (let game = 0; game < steps / 2500; game++)
    compareArmies([checked, reference], seed * steps + game, game % 2 ? randomLinkedLevel : randomRoutedLevel);
});
for (const grid of [squareGrid(side, side), squareGrid(1, side * side), hexGrid(side, side, { layout: "odd-q" })]) {
  for (const [name, make] of Object.entries(HOSTILE_MAPS)) {
    const title = `${name}, ${grid.width} x ${grid.height} ${grid.kind}`;
    await stage(title, () => torture(wasmBuild("checked"), grid, make(grid)));
  }
}
