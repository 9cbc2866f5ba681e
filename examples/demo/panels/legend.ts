import { COLORS, costColor, ROUTE_COLORS } from "../draw/palette.js";
import { ENEMIES, type EnemyKind } from "../game/catalog.js";
import type { Game } from "../game/game.js";
import { ROUTES, routeNames } from "../game/routes.js";
import { create, element } from "../page.js";

/** `shape` is a class in legend.css. */
function entry(name: string, shape: string, color: string): HTMLElement {
  const swatch = create("i", { className: shape });
  swatch.style.color = color;
  return create("li", {}, swatch, name);
}

function terrain({ battlefield }: Game): HTMLElement[] {
  const { blocked, highGround, unbuildable, costs, exits } = battlefield.level;
  const hasRock = blocked.some((wall, cell) => wall && !highGround?.[cell] && battlefield.isOnMap(cell));
  // These have marks of their own.
  const marked = [
    ...battlefield.board.spawns,
    battlefield.closedSpawn?.cell,
    ...battlefield.board.field.portals.map(({ from }) => from),
  ];
  const dearCosts = [...new Set(costs)].filter((cost) => cost > 1).sort((a, b) => a - b);
  return [
    ...(exits.some((exit) => blocked[exit]) ? [entry("Base", "tile", COLORS.base)] : []),
    ...(hasRock ? [entry("Rock", "tile", COLORS.rock)] : []),
    ...(highGround?.some(Boolean) ? [entry("High ground", "tile", COLORS.highGround)] : []),
    ...(unbuildable.some((isSet, cell) => isSet && !marked.includes(cell))
      ? [entry("Unbuildable", "tile", COLORS.unbuildable)]
      : []),
    ...dearCosts.map((cost) => entry(`Cost ${cost}`, "tile", costColor(cost))),
  ];
}

function features({ battlefield: { level, crackedRock, closedSpawn } }: Game): HTMLElement[] {
  return [
    ...(closedSpawn ? [entry("Later spawn", "spawn closed", COLORS.spawn)] : []),
    ...(level.portals ? [entry("Teleporter", "spawn teleporter", COLORS.teleporter)] : []),
    ...(level.fences ? [entry("Ledge", "ledge", COLORS.ledge)] : []),
    ...(crackedRock.length > 0 ? [entry("Cracked rock", "tile", COLORS.crackedRock)] : []),
  ];
}

function routes({ mode, battlefield: { board } }: Game): HTMLElement[] {
  const names = routeNames(board);
  const { checkpoints, breach } = board.route("main");
  const siege =
    mode === "swarm"
      ? entry("Under attack", "runner", COLORS.refused)
      : entry("Will be broken", "breach", COLORS.refused);
  return [
    ...(checkpoints.length > 0 ? [entry("Checkpoint", "brute", COLORS.route)] : []),
    ...names.map((name) => entry(names.length > 1 ? ROUTES[name].title : "Route now", "lane", ROUTE_COLORS[name])),
    ...(breach === "never" ? [] : [siege]),
  ];
}

function enemies({ mode, battlefield }: Game): HTMLElement[] {
  if (mode === "swarm") return [entry("Enemy", "speck", COLORS.horde)];
  return Object.entries(ENEMIES)
    .filter(([, { route }]) => routeNames(battlefield.board).includes(route))
    .map(([kind, { title }]) => entry(title, kind, COLORS[kind as EnemyKind]));
}

/** Names what can be seen in this game, and nothing else. */
export function showLegend(game: Game): void {
  element("legend").replaceChildren(
    entry("Spawn", "spawn", COLORS.spawn),
    entry("Exit", "exit", COLORS.exit),
    ...routes(game),
    entry("If you build", "lane preview", COLORS.preview),
    ...enemies(game),
    ...terrain(game),
    ...features(game),
  );
}
