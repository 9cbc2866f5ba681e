// mazefield beside other path libraries. Words choose what runs: `npm run bench:peers -- short long 512x512`.
// With `--chart`, it also draws the times on the random maps.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { choose } from "../shared/choice.js";
import { realMaps, type Size, seededMap } from "../shared/maps.js";
import { describeMachine } from "../shared/report.js";
import { drawChart } from "./chart.js";
import { type Race, raceOn } from "./race.js";
import { LEGEND, printFindPathLead, printRaces } from "./tables.js";
import { WORKS } from "./works.js";

const CHART_FILE = "docs/images/scaling.svg";
const square = (side: number): Size => [side, side];

const MAPS = [
  seededMap("random", [32, 18]),
  ...[64, 128, 256, 512, 1024].map((side) => seededMap("random", square(side))),
  ...(["open", "serpentine"] as const).flatMap((kind) => [seededMap(kind, [32, 18]), seededMap(kind, square(256))]),
  ...realMaps(),
];

function writeChart(races: readonly Race[]): void {
  const charted = races.filter(({ source }) => source.kind === "random");
  if (charted.length === 0) {
    console.error("no chart: it shows the random maps, and none of them ran");
    process.exitCode = 1;
    return;
  }
  mkdirSync(dirname(CHART_FILE), { recursive: true });
  writeFileSync(CHART_FILE, drawChart(charted));
  console.error(`wrote ${CHART_FILE}`);
}

const args = process.argv.slice(2);
const { wants, maps } = choose(
  args.filter((arg) => arg !== "--chart"),
  WORKS.map(({ name }) => name),
  MAPS,
);
const works = WORKS.filter(({ name }) => wants(name));
// The peers take seconds for each kind of work on a real map, so those are kept for what all of them are made for.
const pathWorks = works.filter(({ name }) => name === "short" || name === "long");

console.log(`${describeMachine()}\n\n${LEGEND}`);
const races = maps.flatMap((source) => raceOn(source, source.kind === "real" ? pathWorks : works));
for (const work of works) printRaces(work, races);
printFindPathLead(races);
if (args.includes("--chart")) writeChart(races);
