// Paths on fixed 4-way maps, against l1-path-finder, which prepares a graph of the map's corners before any search.

import createPlanner from "l1-path-finder";
import { type Cell, squareGrid, wasm } from "mazefield";
import ndarray from "ndarray";
import type { BenchMap } from "../shared/maps.js";
import { type Measurement, measure, msPerCall } from "../shared/measure.js";
import { longQueries, type Query, shortQueries } from "../shared/queries.js";
import { formatRatio, formatTime, printRow, startTable } from "../shared/report.js";
import { planeOf } from "./paths/adapters/plane.js";
import { type Audit, audit, isOptimal } from "./paths/audit.js";
import type { Route } from "./paths/contender.js";
import { collectGarbage, fail, type Race } from "./race.js";

type FindPath = (from: Cell, to: Cell) => Route;
type Prepare = (map: BenchMap) => FindPath;

const prepareMazefield: Prepare = ({ grid: { width, height }, blocked, exits }) => {
  const field = wasm.createField({ grid: squareGrid(width, height, { diagonals: false }), blocked, exits });
  return (from, to) => {
    const path = field.findPath(from, to);
    return () => path;
  };
};

const prepareL1: Prepare = (map) => {
  const { width, height } = map.grid;
  const { xOf, yOf, cellAt } = planeOf(map);
  const planner = createPlanner(ndarray(map.blocked, [width, height], [1, width]));

  function cellsThrough(turns: readonly number[]): Cell[] {
    let [x, y] = turns;
    const cells = [cellAt(x, y)];
    for (let at = 2; at < turns.length; at += 2) {
      while (x !== turns[at]) cells.push(cellAt((x += Math.sign(turns[at] - x)), y));
      while (y !== turns[at + 1]) cells.push(cellAt(x, (y += Math.sign(turns[at + 1] - y))));
    }
    return cells;
  }

  return (from, to) => {
    const turns: number[] = [];
    planner.search(xOf(from), yOf(from), xOf(to), yOf(to), turns);
    return () => cellsThrough(turns);
  };
};

interface Times {
  readonly prepareMs: number;
  readonly searches: readonly Measurement<Audit>[];
}

function timesOf(prepare: Prepare, map: BenchMap, querySets: readonly Query[][]): Times {
  let findPath: FindPath;
  collectGarbage();
  const prepareMs = msPerCall({ calls: [() => (findPath = prepare(map))] });
  collectGarbage();
  const searches = querySets.map((queries) => {
    const calls = queries.map((query) => () => findPath(query[0], query[1]));
    return measure({ calls, warmUpMs: 200 }, (routes) => audit(map, routes));
  });
  return { prepareMs, searches };
}

/** How many searches on an unchanged map it takes for the peer to earn back its preparation. */
function breakEven(extraPrepareMs: number, savedMs: number): string {
  return savedMs > 0 ? Math.max(1, Math.ceil(extraPrepareMs / savedMs)).toLocaleString("en-US") : "never";
}

const NOTE =
  "l1-path-finder prepares again after every edit; mazefield's preparation is one `createField`. Each search has the " +
  "summed length of its routes beside it. l1-path-finder lists only the turns, and mazefield every cell. A lead under " +
  "1x is l1-path-finder's, and it breaks even after that many searches with no edit.";

export const prepared: Race = {
  name: "prepared",
  run({ maps }) {
    const sides = (what: string): string[] => [`mazefield: ${what}`, `l1-path-finder: ${what}`];
    const columns = ["map", "paths", ...sides("prepare"), ...sides("search"), "lead", "breaks even"];
    startTable("One path on a fixed 4-way map", NOTE, columns);
    for (const source of maps) {
      // No diagonal step cuts a corner, so cells that are connected 8-way are connected 4-way too.
      const map = source.load();
      const querySets = { short: shortQueries(map, 16), long: longQueries(map, 16) };
      const [own, peer] = [prepareMazefield, prepareL1].map((prepare) =>
        timesOf(prepare, map, Object.values(querySets)),
      );
      Object.keys(querySets).forEach((name, index) => {
        const [ours, theirs] = [own.searches[index], peer.searches[index]];
        printRow([
          source.name,
          name,
          ...[own, peer].map(({ prepareMs }) => formatTime(prepareMs)),
          ...[ours, theirs].map(({ ms, summary }) => `${formatTime(ms)} (${summary.cost})`),
          `**${formatRatio(theirs.ms / ours.ms)}**`,
          breakEven(peer.prepareMs - own.prepareMs, ours.ms - theirs.ms),
        ]);
        if (ours.summary.breaksRules || !isOptimal(theirs.summary, ours.summary)) {
          fail(`l1-path-finder disagrees with mazefield: ${name} on ${source.name}`);
        }
      });
    }
  },
};
