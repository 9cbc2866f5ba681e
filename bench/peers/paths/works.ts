// The jobs that every contender is given, with the same seeded inputs.

import type { Cell } from "mazefield";
import type { BenchMap } from "../../shared/maps.js";
import type { Workload } from "../../shared/measure.js";
import { callsWithin, longQueries, type Query, shortQueries } from "../../shared/queries.js";
import { seeded, times } from "../../shared/random.js";
import type { Player, Route, WorkName } from "./contender.js";

/** Each call returns a function that lists its routes, so that listing them for the audit is not timed. */
export type Job = (player: Player) => Workload<() => (Route | undefined)[]>;

export interface Work {
  readonly name: WorkName;
  readonly title: string;
  readonly note: string;
  plan(map: BenchMap): Job;
}

const ENEMIES = 200;

/** Distinct cells, spread evenly along the lane. */
function alongLane({ lane }: BenchMap, count: number): Cell[] {
  return [
    ...new Set(Array.from({ length: count }, (_, index) => lane[Math.floor(((index + 0.5) / count) * lane.length)])),
  ];
}

/** A job of one call for each input. */
function oneRouteEach<Input>(inputs: Input[], find: (player: Player, input: Input) => Route | undefined): Job {
  return (player) => ({
    calls: inputs.map((input) => () => {
      const route = find(player, input);
      return () => [route];
    }),
  });
}

const findPaths = (queries: Query[]): Job => oneRouteEach(queries, (player, [from, to]) => player.findPath(from, to));

export const WORKS: readonly Work[] = [
  {
    name: "field",
    title: "One whole field",
    note: "Every cell's way to the exit. The cost is that of 16 routes read from the result.",
    plan(map) {
      const random = seeded(6);
      const starts = times(16, () => random.pick(map.reachable));
      return (player) => ({
        calls: [
          () => {
            const routeFrom = player.solveField?.();
            return () => starts.map((from) => routeFrom?.(from));
          },
        ],
      });
    },
  },
  {
    name: "short",
    title: "One short path",
    note: "Routes of at most 32 cells.",
    plan: (map) => findPaths(shortQueries(map, 16)),
  },
  {
    name: "long",
    title: "One long path",
    note: "Routes across most of the map.",
    plan: (map) => findPaths(longQueries(map, callsWithin(2 ** 19, map, 16, 4))),
  },
  {
    name: "tower",
    title: `One tower among ${ENEMIES} enemies`,
    note: "A tower on the lane: the seal check, and a new route for the spawn and for every enemy.",
    plan(map) {
      const towers = alongLane(map, callsWithin(2 ** 12, map, 8, 2));
      const ground = map.reachable.filter((cell) => cell !== map.exits[0] && !towers.includes(cell));
      const random = seeded(7);
      const enemies = times(ENEMIES, () => random.pick(ground));
      return (player) => ({
        calls: towers.map((tower) => () => {
          const routes = player.build(tower, enemies);
          return () => routes;
        }),
        reset: () => player.sell(towers),
      });
    },
  },
  {
    name: "hover",
    title: "One hover preview",
    note: "The spawn's route if a tower stood on the lane, for a different cell each time.",
    plan: (map) => oneRouteEach(alongLane(map, 8), (player, cell) => player.preview(cell)),
  },
];
