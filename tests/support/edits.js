import { NO_CELL } from "mazefield";
import { randomCells } from "./levels.js";
import { randomFence, randomPortal } from "./links.js";

/** An edit of one kind or of several, mostly near where it matters: on lanes, towers and walkers. */
export function randomEdit(random, oracle, strength, linkChance) {
  const { cells, rect } = oracle.geometry;
  const maybe = (chance, make) => (random.chance(chance) ? make() : undefined);
  const anywhere = (count) => randomCells(random, cells.length, count);
  const spot = () =>
    random.pick([
      random.pick(random.pick(oracle.lanes()).path),
      random.pick(oracle.crowd.destinations()),
      random.pick(oracle.towers),
      random.pick(cells.filter((cell) => oracle.blocked[cell])),
    ]) ?? anywhere(1)[0];
  const area = () =>
    random.pick([
      () => [spot()],
      () => [spot()],
      () => rect(spot(), random.between(1, 3), random.between(1, 2)),
      () => oracle.geometry.steps[spot()].map(({ to }) => to),
    ])();
  const flag = (chance) => maybe(chance, () => random.chance(0.5));
  const terrain = () => ({
    cells: area(),
    blocked: flag(0.6),
    cost: maybe(0.3, () => random.pick([1, 1, 3, 200])),
    ...(random.chance(0.3)
      ? { route: random.pick(oracle.routes).name }
      : { highGround: flag(0.3), unbuildable: flag(0.2) }),
  });
  const moved = (old) =>
    random.pick([anywhere(1), [...old, ...anywhere(1)], [...old.toReversed(), ...anywhere(Number(old.length === 0))]]);
  const ends = (route) => ({
    spawns: maybe(0.5, () => moved(route.spawns)),
    exits: maybe(0.5, () => moved(route.exits)),
  });
  const links = (make) =>
    maybe(linkChance, () => [spot(), spot()].map((cell) => make(random, oracle.geometry, cell)).filter(Boolean));
  const route = random.pick(oracle.routes);
  const ownEnds = () => (route.name !== "main" && random.chance(0.25) ? { spawns: [] } : ends(route));
  return {
    remove: maybe(0.4, () => [...oracle.towers.filter(() => random.chance(0.3)), ...anywhere(1), NO_CELL]),
    terrain: maybe(0.5, () => Array.from({ length: random.between(1, 2) }, terrain)),
    ...maybe(0.2, () => ends(oracle.routes[0])),
    routes: maybe(0.15, () => ({ [route.name]: ownEnds() })),
    place: maybe(0.4, area),
    strength,
    removeFences: maybe(linkChance, () => oracle.links.fences.filter(() => random.chance(0.2))),
    addFences: links(randomFence),
    removePortals: maybe(linkChance, () => oracle.links.portals.filter(() => random.chance(0.3))),
    addPortals: links(randomPortal),
  };
}
