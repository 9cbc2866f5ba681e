import type { Site } from "./layout.js";
import { Trail } from "./scorer.js";
import type { Maze, Workbench } from "./workbench.js";

/** About how many cells may be searched in comparing towers. Up to it, each is compared with all that are left. */
const EFFORT = 2 ** 24;

/**
 * The towers without which the score would fall, those that it would miss most first. One pass is enough: taking a
 * tower away never raises the score, so one that is needed stays needed.
 */
function neededTowers({ layout, scorer }: Workbench, { sites, score }: Maze): Site[] {
  const needed: { site: Site; without: number }[] = [];
  layout.load(sites);
  for (const site of Array.from(sites)) {
    layout.remove(site);
    const without = scorer.score();
    if (without === score) continue;
    layout.add(site);
    needed.push({ site, without });
  }
  return needed.sort((a, b) => a.without - b.without || a.site - b.site).map(({ site }) => site);
}

/**
 * The towers that a maze needs, with the one that buys the most next at each turn. Any order is legal, since a part of
 * a maze seals nothing that the whole does not. The search finds the workbench as it left it.
 */
export function buildOrder(bench: Workbench, maze: Maze): Site[] {
  const { layout, scorer } = bench;
  const searched = layout.list();
  const waiting = new Set(neededTowers(bench, maze));
  const rivals = Math.ceil(EFFORT / (waiting.size * scorer.searches * layout.grid.size));
  const trail = new Trail(layout.grid.size);

  const scoreWith = (site: Site): number => {
    layout.add(site);
    const score = scorer.score();
    layout.remove(site);
    return score;
  };

  layout.load([]);
  while (waiting.size > 0) {
    scorer.score();
    scorer.trace(trail);
    const inTheWay = [...waiting].filter((site) => bench.obstructs(site, trail));
    const candidates = [...new Set([...inTheWay, ...waiting])].slice(0, rivals);
    const scores = candidates.length > 1 ? candidates.map(scoreWith) : [0];
    const next = candidates[scores.indexOf(Math.max(...scores))];
    waiting.delete(next);
    layout.add(next);
  }
  const order = Array.from(layout.list());
  layout.load(searched);
  return order;
}
