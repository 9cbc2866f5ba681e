// Ties the maps (levels/), the rules (game/), what is worked out for show (overlays/), the maze planner (planner/),
// the canvas (draw/), the player's input (input/) and the text around the board (panels/).

import { type Pathing, pathing, reference, wasm } from "mazefield";
import { ZOOM_STEP } from "./draw/view.js";
import { TOWERS, type Tool } from "./game/catalog.js";
import { Choice } from "./input/choice.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToMouse } from "./input/mouse.js";
import { listenToTouch } from "./input/touch.js";
import { Lobby } from "./lobby.js";
import { type OverlayKind, Overlays } from "./overlays/overlays.js";
import { element, setText } from "./page.js";
import { announce } from "./panels/announcer.js";
import { listenToBanners } from "./panels/banners.js";
import { showLegend } from "./panels/legend.js";
import { showOverlayNote } from "./panels/overlay-note.js";
import { showGameOver, showPlanner, showPrices, showStatus, showZoom } from "./panels/status.js";
import { showTimings } from "./panels/timings.js";
import { showTooltip } from "./panels/tooltip.js";

const BACKENDS = { wasm, reference };
/** After a stall or a spell in a hidden tab, the game goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Any faster, and the figures cannot be read. */
const TIMINGS_INTERVAL_MS = 250;

const board = element("board");
const tool = new Choice<Tool>("tool");
const overlay = new Choice<OverlayKind>("overlay");
const speed = new Choice<`${number}`>("speed");
const backend = new Choice<Pathing["backend"]>("backend");
backend.select(pathing.backend);
if (pathing.backend !== "wasm") backend.disable("wasm");

const overlays = new Overlays();
const lobby = new Lobby(() => BACKENDS[backend.value], showSession);
const current = () => lobby.current;

/** Brings the page and the game in play into line with each other. */
function showSession(): void {
  const { game, hand, view, renderer, scenario } = current();
  document.body.dataset.mode = game.mode;
  if (game.mode === "swarm" && tool.value !== "sell") tool.select("barrier");
  hand.take(tool.value);
  game.battlefield.switchTo(BACKENDS[backend.value]);
  setText("advice", scenario.advice ?? "Make the walk long, but leave a way through.");
  showLegend(game);
  showGameOver(game);
  view.fit();
  renderer.invalidate();
}

/** For a control that has just gone from the page. Nothing is aimed at, so that pressing it twice builds nothing. */
function returnToBoard(): void {
  board.focus({ preventScroll: true });
  current().hand.withdraw();
}

function restart(): void {
  lobby.restart();
  if (speed.value === "0") speed.select("1");
}

/** A game comes back paused if a wave is under way, so that the player can take it in. */
function undo(): void {
  lobby.undo();
  const { game } = current();
  if (game.mode === "defense" && game.enemyCount > 0) speed.select("0");
}

function pickTool(index: number): void {
  const name = tool.selectShown(index);
  if (name === undefined) return;
  current().hand.take(tool.value);
  announce(name);
}

let lastFrameTime: number | undefined;

function frame(now: number): void {
  const { game, hand, view, renderer, architect } = current();
  const seconds = Math.min((now - (lastFrameTime ?? now)) / 1000, LONGEST_FRAME_SECONDS);
  lastFrameTime = now;
  game.update(seconds * Number(speed.value));
  architect?.update(seconds);
  const { aim, hint } = hand.show();
  const tower = hand.tool === "sell" ? "barrier" : hand.tool;
  const strength = game.mode === "defense" ? TOWERS[tower].strength : undefined;
  const shown = overlays.update(game.battlefield, overlay.value, game.sizeOf(tower), strength);
  renderer.draw(view.camera, shown, hand.tool, aim, architect?.draft);
  if (architect) showPlanner(architect);
  showOverlayNote(shown);
  showStatus(game);
  showGameOver(game);
  showZoom(view.camera);
  showTooltip(aim, hint, game.battlefield.board, view.camera);
  requestAnimationFrame(frame);
}

const onClick = (id: string, act: () => void) => element(id).addEventListener("click", act);

listenToMouse(board, current);
listenToTouch(board, current);
listenToKeyboard(board, current, pickTool);
listenToBanners(undo, returnToBoard, (banner) => lobby.dismiss(banner));
tool.onChange((name) => current().hand.take(name));
backend.onChange((name) => current().game.battlefield.switchTo(BACKENDS[name]));
onClick("zoom-in", () => current().view.zoomBy(ZOOM_STEP));
onClick("zoom-out", () => current().view.zoomBy(1 / ZOOM_STEP));
onClick("plan", () => {
  const { architect } = current();
  if (architect?.draft) architect.cutShort();
  else architect?.start();
});
onClick("restart", restart);
onClick("play-again", () => {
  restart();
  returnToBoard();
});
onClick("send-wave", () => {
  const { game } = current();
  if (game.mode !== "defense" || !game.canSendWave) return;
  game.sendWave();
  announce(`Wave ${game.wave} is coming.`);
});
new ResizeObserver(() => current().view.fit()).observe(element("stage"));
setInterval(() => showTimings(current().game.battlefield), TIMINGS_INTERVAL_MS);
showPrices();
showSession();
requestAnimationFrame(frame);
