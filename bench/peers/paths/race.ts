// Fields, paths, towers and hovers on 8-way maps, against the path libraries.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fail, type Race } from "../race.js";
import { drawChart } from "./chart.js";
import { type Heat, heatsOn, wasOptimal } from "./heats.js";
import { LEGEND, printFindPathLead, printHeats } from "./tables.js";
import { WORKS } from "./works.js";

const CHART_FILE = "docs/images/scaling.svg";

function writeChart(heats: readonly Heat[]): void {
  const charted = heats.filter(({ source }) => source.kind === "random");
  if (charted.length === 0) {
    fail("no chart: it shows the random maps, and none of them ran");
    return;
  }
  mkdirSync(dirname(CHART_FILE), { recursive: true });
  writeFileSync(CHART_FILE, drawChart(charted));
  console.error(`wrote ${CHART_FILE}`);
}

function checkAgreement(heat: Heat): void {
  for (const contender of heat.results.keys()) {
    if (contender.flaw || wasOptimal(contender, heat)) continue;
    fail(`${contender.name} disagrees with mazefield: ${heat.work.name} on ${heat.source.name}`);
  }
}

export const paths: Race = {
  name: "paths",
  works: WORKS.map(({ name }) => name),
  run({ wants, maps, chart }) {
    const works = WORKS.filter(({ name }) => wants(name));
    // The peers take seconds for each kind of work on a real map, so those are kept for what all of them are made for.
    const pathWorks = works.filter(({ name }) => name === "short" || name === "long");
    console.log(`\n${LEGEND}`);
    const heats = maps.flatMap((source) => heatsOn(source, source.kind === "real" ? pathWorks : works));
    for (const work of works) printHeats(work, heats);
    printFindPathLead(heats);
    heats.forEach(checkAgreement);
    if (chart) writeChart(heats);
  },
};
