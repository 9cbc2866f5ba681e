import { COLORS, costColor } from "../draw/palette.js";
import { ENEMIES, type EnemyKind } from "../game/catalog.js";
import type { Game } from "../game/game.js";
import { create, element } from "../page.js";

/** `shape` is a class in legend.css. */
function entry(name: string, shape: string, color: string): HTMLElement {
  const swatch = create("i", { className: shape });
  swatch.style.color = color;
  return create("li", {}, swatch, name);
}

function terrain({ battlefield }: Game): HTMLElement[] {
  const { blocked, highGround, unbuildable, costs } = battlefield.level;
  const hasRock = blocked.some((wall, cell) => wall && !highGround?.[cell] && battlefield.isOnMap(cell));
  const dearCosts = [...new Set(costs)].filter((cost) => cost > 1).sort((a, b) => a - b);
  return [
    ...(hasRock ? [entry("Rock", "tile", COLORS.rock)] : []),
    ...(highGround?.some(Boolean) ? [entry("High ground", "tile", COLORS.highGround)] : []),
    ...(unbuildable.some(Boolean) ? [entry("Unbuildable", "tile", COLORS.unbuildable)] : []),
    ...dearCosts.map((cost) => entry(`Cost ${cost}`, "tile", costColor(cost))),
  ];
}

function enemies({ mode }: Game): HTMLElement[] {
  if (mode === "swarm") return [entry("Enemy", "speck", COLORS.runner)];
  return Object.entries(ENEMIES).map(([kind, { title }]) => entry(title, kind, COLORS[kind as EnemyKind]));
}

/** Names what can be seen in this game, and nothing else. */
export function showLegend(game: Game): void {
  element("legend").replaceChildren(
    entry("Spawn", "spawn", COLORS.spawn),
    entry("Exit", "exit", COLORS.exit),
    entry("Route now", "lane", COLORS.route),
    entry("If you build", "lane preview", COLORS.preview),
    ...enemies(game),
    ...terrain(game),
  );
}
