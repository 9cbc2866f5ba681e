// mazefield beside other libraries. Words choose races, parts of races and maps: `npm run bench:peers -- long 512x512`.
// With no word for maps, the quick ones run, or every one with `--all`. `--chart` draws the times on the random maps.

import { choose } from "../shared/choice.js";
import { realMaps, type Size, seededMap } from "../shared/maps.js";
import { describeMachine } from "../shared/report.js";
import { horde } from "./horde/race.js";
import { paths } from "./paths/race.js";
import { prepared } from "./prepared.js";
import type { Race } from "./race.js";
import { targets } from "./targets.js";

const RACES: readonly Race[] = [paths, prepared, targets, horde];

const square = (side: number): Size => [side, side];
const QUICK_MAPS = [
  seededMap("random", [32, 18]),
  ...[64, 128, 256].map((side) => seededMap("random", square(side))),
  ...(["open", "serpentine"] as const).flatMap((kind) => [seededMap(kind, [32, 18]), seededMap(kind, square(256))]),
];
const ALL_MAPS = [...QUICK_MAPS, ...[512, 1024].map((side) => seededMap("random", square(side))), ...realMaps()];

const args = process.argv.slice(2);
const words = args.filter((arg) => arg !== "--all" && arg !== "--chart");
const workWords = RACES.flatMap(({ name, works = [] }) => [name, ...works]);
const namesMaps = words.some((word) => !workWords.includes(word));
const { wants, maps } = choose(words, workWords, namesMaps || args.includes("--all") ? ALL_MAPS : QUICK_MAPS);

console.log(describeMachine());
for (const race of RACES) {
  if (!wants(race.name) && !race.works?.some(wants)) continue;
  await race.run({ wants: (work) => wants(race.name) || wants(work), maps, chart: args.includes("--chart") });
}
