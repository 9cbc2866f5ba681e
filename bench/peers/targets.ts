// A tower-defense frame: move the crowd, then find each tower's target. Against kdbush, and a scan for each tower.

import KDBush from "kdbush";
import { type Crowd, type Frame, type Point, wasm } from "mazefield";
import { type BenchMap, levelOf, seededMap } from "../shared/maps.js";
import { measure } from "../shared/measure.js";
import { seeded, times } from "../shared/random.js";
import { formatRatio, formatTime, printRow, startTable } from "../shared/report.js";
import { collectGarbage, fail, type Race } from "./race.js";

const FRAME_SECONDS = 1 / 60;
const RADIUS = 8;
/** Of kdbush's leaves. Larger ones build sooner and search slower; each row takes the best. */
const NODE_SIZES = [16, 64, 256, 1024];

interface Battle {
  readonly name: string;
  readonly enemies: number;
  readonly towers: number;
  /** Where enemies and towers stand. */
  readonly cells: (map: BenchMap) => ArrayLike<number>;
}

const BATTLES: readonly Battle[] = [
  { name: "all over", enemies: 500, towers: 50, cells: (map) => map.reachable },
  { name: "all over", enemies: 10_000, towers: 200, cells: (map) => map.reachable },
  { name: "all over", enemies: 100_000, towers: 1000, cells: (map) => map.reachable },
  { name: "in one file", enemies: 50_000, towers: 200, cells: (map) => map.lane.slice(0, 100) },
];

/** For each tower, the id of the first enemy in range, or 0. */
type Aim = (crowd: Crowd, frame: Frame, towers: readonly Point[]) => number[];

const byTarget: Aim = (crowd, _frame, towers) => towers.map(({ x, y }) => crowd.target(x, y, RADIUS) ?? 0);

function byKdbush(nodeSize: number, enemies: number): Aim {
  const found = new Uint32Array(enemies);
  return (_crowd, { ids, x, y, remainingLength }, towers) => {
    const index = new KDBush(ids.length, nodeSize);
    for (let row = 0; row < ids.length; row++) index.add(x[row], y[row]);
    index.finish();
    return towers.map((tower) => {
      let best = -1;
      let least = Infinity;
      for (let at = index.withinInto(tower.x, tower.y, RADIUS, found) - 1; at >= 0; at--) {
        const row = found[at];
        if (remainingLength[row] < least || (remainingLength[row] === least && row < best)) {
          best = row;
          least = remainingLength[row];
        }
      }
      return best < 0 ? 0 : ids[best];
    });
  };
}

const byScan: Aim = (_crowd, { ids, x, y, remainingLength }, towers) =>
  towers.map(({ x: towerX, y: towerY }) => {
    let best = -1;
    for (let row = 0; row < ids.length; row++) {
      const dx = x[row] - towerX;
      const dy = y[row] - towerY;
      if (dx * dx + dy * dy <= RADIUS * RADIUS && (best < 0 || remainingLength[row] < remainingLength[best]))
        best = row;
    }
    return best < 0 ? 0 : ids[best];
  });

/** Each contender gets the same crowd. Those who arrive start again, so that every frame has as many. */
function timeFrames(map: BenchMap, battle: Battle, aim: Aim) {
  const { crowd } = wasm.createBoard(levelOf(map));
  const random = seeded(battle.enemies);
  const cells = battle.cells(map);
  const towers = times(battle.towers, () => map.grid.center(random.pick(cells)));
  const fill = (): void => {
    while (crowd.size < battle.enemies) crowd.add({ cell: random.pick(cells), speed: 1 + random.below(2000) / 1000 });
  };
  fill();
  let last = crowd.advance(1);
  const frame = (): number[] => {
    last = crowd.advance(FRAME_SECONDS, last);
    return aim(crowd, last, towers);
  };
  frame();
  fill();
  collectGarbage();
  return measure({ calls: [frame], reset: fill, warmUpMs: 200 }, String);
}

const NOTE =
  `One \`advance\`, and for each tower the enemy within ${RADIUS} cells that has the least way left, on a random 256x256 ` +
  "map. All three move the crowd with mazefield. kdbush is built afresh for each frame, at its best node size.";

export const targets: Race = {
  name: "targets",
  run() {
    const map = seededMap("random", [256, 256]).load();
    startTable("A frame with targeting", NOTE, ["enemies", "towers", "mazefield", "kdbush", "a scan", "lead"]);
    for (const battle of BATTLES) {
      const aims = [byTarget, byScan, ...NODE_SIZES.map((nodeSize) => byKdbush(nodeSize, battle.enemies))];
      const results = aims.map((aim) => timeFrames(map, battle, aim));
      const [ours, scan, ...trees] = results.map(({ ms }) => ms);
      const tree = Math.min(...trees);
      const name = `${battle.enemies.toLocaleString("en-US")} ${battle.name}`;
      const lead = `**${formatRatio(Math.min(tree, scan) / ours)}**`;
      printRow([name, battle.towers.toLocaleString("en-US"), ...[ours, tree, scan].map(formatTime), lead]);
      if (results.some(({ summary }) => summary !== results[0].summary)) fail(`the targets differ for ${name}`);
    }
  },
};
