import type { RouteName } from "../game/routes.js";

export const COLORS = {
  floor: "#151d30",
  gridLine: "#212b44",
  rock: "#34405c",
  crackedRock: "#7a6652",
  ledge: "#a9b8d8",
  fence: "#e3b778",
  teleporter: "#c77dff",
  highGround: "#4d6b57",
  costLabel: "#fff1d6",
  unbuildable: "#15323a",
  barrier: "#7887a8",
  towerBase: "#2f3f66",
  gun: "#6cb6ff",
  cannon: "#b79bff",
  route: "#2fbfa8",
  preview: "#ffd84d",
  spawn: "#ff8a5c",
  exit: "#5eead4",
  refused: "#ff5470",
  forbidden: "#8f2742",
  arrow: "#7f92bd",
  runner: "#ff8a5c",
  brute: "#f0527a",
  flyer: "#f5b8ff",
  scout: "#4da3ff",
  boss: "#d56bf5",
  horde: "#ffc9a3",
  base: "#1f6f68",
  health: "#7ee787",
  ink: "#0b101c",
  white: "#f4f7ff",
} as const;

export const ROUTE_COLORS: Readonly<Record<RouteName, string>> = {
  main: COLORS.route,
  scouts: COLORS.scout,
  boss: COLORS.boss,
};

/** `steps` hex colours that pass evenly through `stops`. */
function ramp(stops: readonly string[], steps: number): string[] {
  const channel = (stop: number, index: number) => Number.parseInt(stops[stop].slice(1 + 2 * index, 3 + 2 * index), 16);
  return Array.from({ length: steps }, (_, step) => {
    const position = (step / (steps - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(position), stops.length - 2);
    const mix = (index: number) =>
      Math.round(channel(stop, index) + (channel(stop + 1, index) - channel(stop, index)) * (position - stop));
    return `#${[0, 1, 2].map((index) => mix(index).toString(16).padStart(2, "0")).join("")}`;
  });
}

/** From near the exit to far from it. */
export const HEAT = ramp(["#c9793f", "#a03d63", "#57308a", "#1f3470", "#111c3a"], 40);
/** From a small gain to the best. */
export const GAIN = ramp(["#3f9460", "#b6f27a"], 16);

/** From cost 2 to cost 9 and above. */
const ROUGH = ramp(["#2e2b22", "#5c4d1f", "#8f6218", "#b8581c"], 8);

export function costColor(cost: number): string {
  return ROUGH[Math.min(cost - 2, ROUGH.length - 1)];
}

export function shade(colors: readonly string[], share: number): string {
  return colors[Math.round(share * (colors.length - 1))];
}
