// How much longer than Theta*'s the ways of `path`, `smooth` and `steer` are. Words choose the maps:
// `npm run bench:ways -- Berlin arena`. Nothing is timed, so every machine prints the same.

import { type Cell, type FieldView, wasm } from "mazefield";
import { createHorde } from "mazefield/steering";
import { choose } from "../shared/choice.js";
import { type BenchMap, levelOf, realMaps, seededMap } from "../shared/maps.js";
import { seeded, times } from "../shared/random.js";
import { printRow, startTable } from "../shared/report.js";
import { between, thetaLength } from "./theta.js";

const TRIPS = 30;
/** In cells: a frame of an enemy that goes 6 cells a second. */
const STEP = 0.1;

function chainLength(map: BenchMap, cells: readonly Cell[]): number {
  return cells.slice(1).reduce((sum, cell, index) => sum + between(map, cells[index], cell), 0);
}

/** From centre to centre: `steer` stops on entering the goal's cell, so the rest is added. */
function steeredLength(field: FieldView, from: Cell, to: Cell): number {
  const horde = createHorde(field);
  const goal = field.grid.center(to);
  let { x, y } = field.grid.center(from);
  for (let length = 0; length < 2 * field.distances[from] + 1; length += STEP) {
    if (field.grid.cellAt(x, y) === to) return length + Math.hypot(goal.x - x, goal.y - y);
    const heading = horde.steer(x, y);
    x += heading.x * STEP;
    y += heading.y * STEP;
  }
  throw new Error(`steering from ${from} did not arrive at ${to}`);
}

const mean = (rows: readonly number[][]): number[] =>
  rows[0].map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);

function excessOn(map: BenchMap): number[] {
  const random = seeded(8);
  const field = wasm.createField(levelOf(map));
  const trips = times(TRIPS, () => [random.pick(map.reachable), random.pick(map.reachable)]);
  return mean(
    trips
      .filter(([from, to]) => from !== to)
      .map(([from, to]) => {
        field.setExits(to);
        const path = field.path(from);
        const theta = thetaLength(map, from, to);
        const lengths = [chainLength(map, path), chainLength(map, field.smooth(path)), steeredLength(field, from, to)];
        return lengths.map((length) => length / theta - 1);
      }),
  );
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;
const real = realMaps();
const { maps } = choose(process.argv.slice(2), [], real.length > 0 ? real : [seededMap("random", [128, 128])]);

const note = `The mean excess over Theta*'s length, for ${TRIPS} seeded trips between cells of each map.`;
startTable("Lengths of ways", note, ["map", "`path`", "`smooth`", "`steer`"]);
const rows = maps.map((source) => {
  const excess = excessOn(source.load());
  printRow([source.name, ...excess.map(percent)]);
  return excess;
});
printRow(["mean", ...mean(rows).map((share) => `**${percent(share)}**`)]);
