// The TypeScript reference against WebAssembly. Words choose what runs: `npm run bench -- field edit 512x512`.

import { choose } from "../shared/choice.js";
import { realMaps, type Size, seededMap } from "../shared/maps.js";
import { describeMachine } from "../shared/report.js";
import { reportCalls } from "./calls/report.js";
import { reportColdStart } from "./cold-start.js";
import { reportComparisons } from "./compare.js";
import { reportHover } from "./hover.js";
import { GROUPS } from "./operations.js";
import { reportPieces } from "./pieces.js";
import { reportScaling } from "./scaling.js";

const KINDS = ["open", "random", "serpentine"] as const;
const SIZES: Size[] = [
  [32, 18],
  [128, 128],
  [512, 512],
  [2048, 2048],
];

const words = process.argv.slice(2);
const { wants, maps } = choose(
  words,
  [
    ...GROUPS.flatMap((group) => group.operations.map(({ name }) => name)),
    "hover",
    "pieces",
    "calls",
    "scaling",
    "cold",
  ],
  [...SIZES.flatMap((size) => KINDS.map((kind) => seededMap(kind, size))), ...realMaps()],
);

console.log(describeMachine());
reportComparisons(
  GROUPS.map((group) => ({ ...group, operations: group.operations.filter(({ name }) => wants(name)) })),
  maps,
);
if (wants("hover")) reportHover(maps.filter(({ kind }) => kind === "random" || kind === "real"));
if (wants("pieces")) reportPieces(maps);
// These bring their own maps, so words that choose maps leave them out.
if (words.length === 0 || words.includes("calls")) reportCalls();
if (words.length === 0 || words.includes("scaling")) reportScaling(KINDS);
if (words.length === 0 || words.includes("cold")) reportColdStart();
