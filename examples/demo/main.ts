// Ties the maps (levels/), the rules (game/), what is worked out for show (overlays/), the maze planner (planner/),
// the canvas (draw/), the player's input (input/), the games that are kept (saves/) and
// the text around the board (panels/).

import { type Pathing, pathing, reference, wasm } from "mazefield";
import { ZOOM_STEP } from "./draw/view.js";
import { totalLength } from "./game/aim.js";
import { type Tool, towerOf } from "./game/catalog.js";
import { Choice } from "./input/choice.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToMouse } from "./input/mouse.js";
import { Speed } from "./input/speed.js";
import { listenToTouch } from "./input/touch.js";
import { Lobby } from "./lobby.js";
import { type OverlayKind, Overlays } from "./overlays/overlays.js";
import { element, setIdle, setText } from "./page.js";
import { ageToast, announce, showToast, tell } from "./panels/announcer.js";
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
const SAVE_INTERVAL_MS = 2000;

const board = element("board");
const tool = new Choice<Tool>("tool");
const overlay = new Choice<OverlayKind>("overlay");
const speed = new Speed();
const backend = new Choice<Pathing["backend"]>("backend");
backend.select(pathing.backend);
if (pathing.backend !== "wasm") backend.disable("wasm");

const overlays = new Overlays();
const lobby = new Lobby(() => BACKENDS[backend.value], showSession);
const current = () => lobby.current;

/** A game comes back paused if a wave is under way, so that the player can take it in. */
function showGame(): void {
  const { game, renderer } = current();
  speed.hold(game.isInWave);
  showLegend(game);
  showGameOver(game);
  renderer.invalidate();
}

function takeTool(): void {
  current().hand.take(tool.value);
  board.dataset.tool = tool.value;
}

/** Brings the page and the game in play into line with each other. */
function showSession(): void {
  const { game, view, scenario } = current();
  document.body.dataset.mode = game.mode;
  document.body.classList.toggle("earthworks", scenario.crackedRock !== undefined);
  if (!tool.isShown) tool.select("barrier");
  takeTool();
  game.battlefield.switchTo(BACKENDS[backend.value]);
  setText("advice", scenario.advice ?? "Make the walk long, but leave a way through.");
  showGame();
  view.fit();
}

/** For a control that has just gone from the page. Nothing is aimed at, so that pressing it twice builds nothing. */
function returnToBoard(): void {
  board.focus({ preventScroll: true });
  current().hand.withdraw();
}

function restart(): void {
  const planOutcome = current().putDown();
  current().history.restart();
  speed.resume();
  showGame();
  const canGoBack = current().history.replaced.length > 0;
  const until = current().game.mode === "defense" ? ", until you send a wave" : "";
  const news = canGoBack ? `A new game. Undo brings the last one back${until}.` : "A new game.";
  tell(planOutcome ? `${planOutcome} ${news}` : news);
}

function undo(): void {
  const { game, hand, history, architect } = current();
  if (!history.canUndo) {
    tell(game.isInWave ? "Undo works between waves." : "There is nothing to undo.");
    return;
  }
  hand.forget();
  architect?.stop();
  history.undo();
  showToast("");
  showGame();
  announce(`Undone. Route ${totalLength(game.battlefield.board.lanes).toFixed(1)}.`);
}

function sendWave(): void {
  const { game, history } = current();
  if (game.mode !== "defense" || !game.canSendWave) return;
  const { closedSpawn } = game.battlefield;
  history.clear();
  showToast("");
  game.sendWave();
  showLegend(game);
  announce(`Wave ${game.wave} is coming${closedSpawn?.wave === game.wave ? ", and a second spawn has opened" : ""}.`);
}

/** A game that is taken up from another tab waits for the player, or the two tabs would save over each other. */
function keepInStep(): void {
  if (lobby.catchUp()) {
    const { game } = current();
    showGame();
    speed.hold(game.isInWave || game.mode === "swarm");
  }
  lobby.save();
}

/** Returns the tool's label, or undefined if there are not that many. */
function pickTool(index: number): string | undefined {
  const name = tool.selectShown(index);
  takeTool();
  return name;
}

let lastFrameTime: number | undefined;

function frame(now: number): void {
  const { game, hand, view, renderer, architect, history } = current();
  const seconds = Math.min((now - (lastFrameTime ?? now)) / 1000, LONGEST_FRAME_SECONDS);
  lastFrameTime = now;
  game.update(seconds * speed.factor);
  ageToast(seconds);
  architect?.update(seconds);
  const { aim, hint } = hand.show();
  const shown = overlays.update(game, overlay.value, towerOf(hand.tool));
  renderer.draw(view.camera, shown, aim, hand.grip?.tower, architect?.draft);
  if (architect) showPlanner(architect);
  showOverlayNote(shown);
  showStatus(game);
  setIdle("undo", !history.canUndo);
  showGameOver(game);
  showZoom(view.camera);
  showTooltip(aim, hint, game.battlefield.board, view.camera);
  requestAnimationFrame(frame);
}

const onClick = (id: string, act: () => void) => element(id).addEventListener("click", act);

listenToMouse(board, current);
listenToTouch(board, current);
listenToKeyboard(board, current, pickTool);
listenToBanners(returnToBoard, () => lobby.dismissError());
tool.onChange(takeTool);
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
onClick("send-wave", sendWave);
onClick("undo", undo);
document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.key.toLowerCase() !== "z") return;
  if (event.target === element("symbols")) return;
  event.preventDefault();
  undo();
});
// A phone may end a hidden page without a word.
document.addEventListener("visibilitychange", keepInStep);
addEventListener("pagehide", () => {
  // The planner builds all that it can, but is not stopped, so the save records what is left.
  current().architect?.update(Infinity);
  lobby.save();
});
// An edit is saved at once, or its late save would replace what another tab has built meanwhile.
for (const type of ["pointerup", "click", "keyup"]) addEventListener(type, () => lobby.save());
addEventListener("blur", keepInStep);
addEventListener("storage", () => current().slot.isBehind && keepInStep());
setInterval(keepInStep, SAVE_INTERVAL_MS);
new ResizeObserver(() => current().view.fit()).observe(element("stage"));
setInterval(() => showTimings(current().game.battlefield), TIMINGS_INTERVAL_MS);
showPrices();
showSession();
requestAnimationFrame(frame);
