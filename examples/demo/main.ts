// Ties the rules (game/), the canvas (draw/), the player's input (input/) and the text around the board (panels/).

import { type Level, type Pathing, pathing, reference, wasm } from "mazefield";
import { Renderer } from "./draw/renderer.js";
import { sizeOf, type Tool } from "./game/catalog.js";
import { startGame } from "./game/game.js";
import { readLevelFile } from "./game/level-file.js";
import { MAPS, type MapName } from "./game/maps.js";
import { type OverlayKind, Overlays } from "./game/overlays.js";
import { Choice } from "./input/choice.js";
import { Pointer } from "./input/pointer.js";
import { element } from "./page.js";
import { showError, showOwnLevel, showPrices, showStatus } from "./panels/status.js";
import { showTimings } from "./panels/timings.js";
import { showTooltip } from "./panels/tooltip.js";

const BACKENDS = { wasm, reference };
/** After a stall or a spell in a hidden tab, the game goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.1;
/** Any faster, and the figures cannot be read. */
const TIMINGS_INTERVAL_MS = 250;

const map = new Choice<MapName>("map");
const tool = new Choice<Tool>("tool");
const overlay = new Choice<OverlayKind>("overlay");
const speed = new Choice<`${number}`>("speed");
const backend = new Choice<Pathing["backend"]>("backend");
backend.select(pathing.backend);
if (pathing.backend !== "wasm") backend.disable("wasm");

function setUp(level: Level) {
  const game = startGame(level, BACKENDS[backend.value]);
  document.body.dataset.mode = game.mode;
  if (game.mode === "swarm" && tool.value !== "sell") tool.select("barrier");
  showError("");
  return { game, overlays: new Overlays(game.battlefield), renderer: new Renderer(game) };
}

let current = setUp(MAPS[map.value]());

const pointer = new Pointer(element("board"), {
  toWorld: (screen) => current.renderer.camera.toWorld(screen),
  touchPaints: () => current.game.mode === "swarm",
  use: (point) => {
    // A second try at the same spot deserves its refusal.
    current.game.battlefield.lastEdit.forget();
    current.game.use(tool.value, point);
  },
  drag: (from, to) => current.game.drag(tool.value, from, to),
});

function play(level: Level): void {
  current = setUp(level);
  pointer.forget();
}

async function playChosenFile(input: HTMLInputElement): Promise<void> {
  const file = input.files?.[0];
  if (!file) return;
  try {
    play(await readLevelFile(file));
    map.select(undefined);
    showOwnLevel(true);
  } catch (error) {
    showError(`${file.name}: ${error instanceof Error ? error.message : error}`);
  }
  // Otherwise choosing the same file again, once it is mended, would go unnoticed.
  input.value = "";
}

let lastFrameTime: number | undefined;

function frame(now: number): void {
  const { game, overlays, renderer } = current;
  const seconds = Math.min((now - (lastFrameTime ?? now)) / 1000, LONGEST_FRAME_SECONDS);
  lastFrameTime = now;
  game.update(seconds * Number(speed.value));
  const aim = game.battlefield.lastEdit.hush(pointer.point && game.aim(tool.value, pointer.point));
  renderer.draw(overlays.update(overlay.value, sizeOf(tool.value)), tool.value, aim);
  showStatus(game);
  showTooltip(aim, game.battlefield.board.grid, renderer.camera);
  requestAnimationFrame(frame);
}

map.onChange((name) => {
  play(MAPS[name]());
  showOwnLevel(false);
});
backend.onChange((name) => current.game.battlefield.switchTo(BACKENDS[name]));
element("level-file").addEventListener("change", () => playChosenFile(element("level-file")));
element("send-wave").addEventListener("click", () => current.game.mode === "defense" && current.game.sendWave());
for (const id of ["restart", "play-again"]) {
  element(id).addEventListener("click", () => play(current.game.battlefield.level));
}
new ResizeObserver(() => current.renderer.fit()).observe(element("stage"));
setInterval(() => showTimings(current.game.battlefield), TIMINGS_INTERVAL_MS);
showPrices();
requestAnimationFrame(frame);
