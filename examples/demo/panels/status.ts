import { totalLength } from "../game/aim.js";
import { TOWERS } from "../game/catalog.js";
import type { Game } from "../game/game.js";
import { element, setText } from "../page.js";

export function showPrices(): void {
  for (const [kind, { price }] of Object.entries(TOWERS)) setText(`${kind}-price`, `$${price}`);
}

export function showStatus(game: Game): void {
  const { crowd, lanes } = game.battlefield.board;
  setText("enemies", crowd.size.toLocaleString("en"));
  setText("route", totalLength(lanes).toFixed(1));
  element("game-over").hidden = !(game.mode === "defense" && game.isOver);
  if (game.mode !== "defense") return;
  setText("cash", `$${game.cash}`);
  setText("lives", `${game.lives}`);
  setText("wave", `${game.wave}`);
  setText("last-wave", `${game.wave}`);
  element<HTMLButtonElement>("send-wave").disabled = !game.canSendWave;
}

/** A file input cannot be checked, as the other maps' radio buttons are. */
export function showOwnLevel(isPlaying: boolean): void {
  element("level-file").ariaCurrent = `${isPlaying}`;
}

export function showError(message: string): void {
  setText("error", message);
}
