import type { Camera } from "../draw/camera.js";
import { totalLength } from "../game/aim.js";
import { PRICES } from "../game/catalog.js";
import type { Game } from "../game/game.js";
import { element, setIdle, setText } from "../page.js";
import type { Architect } from "../planner/architect.js";

export function showPrices(): void {
  for (const [kind, price] of Object.entries(PRICES)) setText(`${kind}-price`, `$${price}`);
}

export function showStatus(game: Game): void {
  const { lanes } = game.battlefield.board;
  setText("enemies", game.enemyCount.toLocaleString("en"));
  setText("route", totalLength(lanes).toFixed(1));
  if (game.mode === "swarm") {
    setText("kills", game.kills.toLocaleString("en"));
    return;
  }
  setText("cash", `$${game.cash}`);
  setText("lives", `${game.lives}`);
  setText("wave", `${game.wave}`);
  setText("last-wave", `${game.wave}`);
  setIdle("send-wave", !game.canSendWave);
}

export function showPlanner({ draft, note }: Architect): void {
  setText("plan-verb", draft ? "Stop" : "Plan");
  setText("plan-object", draft ? " planning" : " a maze");
  setText("plan-note", note);
}

/** The end of a game covers the board, and takes the focus. Its button does not, or an Enter meant for building would press it. */
export function showGameOver({ isOver }: Game): void {
  const panel = element("game-over");
  if (panel.hidden !== isOver) return;
  panel.hidden = !isOver;
  element("board").inert = isOver;
  if (isOver) panel.focus();
}

export function showZoom({ canZoomIn, canZoomOut }: Camera): void {
  setIdle("zoom-in", !canZoomIn);
  setIdle("zoom-out", !canZoomOut);
  element("board").classList.toggle("zoomed", canZoomOut);
}
