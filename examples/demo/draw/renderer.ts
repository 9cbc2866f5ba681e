import type { Aim } from "../game/aim.js";
import { TOWERS, type Tool } from "../game/catalog.js";
import type { Game } from "../game/game.js";
import type { Overlay } from "../overlays/overlays.js";
import { element } from "../page.js";
import type { Draft } from "../planner/architect.js";
import { drawAim, drawDraft, drawPreview } from "./aim.js";
import { Bitmap } from "./bitmap.js";
import type { Camera } from "./camera.js";
import { drawAttackers, drawHealth, drawHorde } from "./enemies.js";
import { drawGround } from "./ground.js";
import { drawBreaches, drawEnds, drawLanes } from "./marks.js";
import { drawFlow, drawForbidden, drawGains } from "./overlays.js";
import { COLORS } from "./palette.js";
import { Pen } from "./pen.js";
import { drawBase, drawTurret, flashOf } from "./towers.js";

const SWARM_BITMAP_SIDE = 1024;

function contextOf(id: string): CanvasRenderingContext2D {
  const context = element<HTMLCanvasElement>(id).getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Changes whenever the action looks different on the same scenery. */
function actionKey(game: Game, tool: Tool, aim: Aim | undefined): string {
  const enemies = game.enemyCount;
  const isFiring = game.mode === "defense" && [...game.towers].some((tower) => flashOf(tower, game.time) > 0);
  return [enemies, enemies > 0 || isFiring ? game.time : "", tool, aim?.ok, aim?.cells, aim?.culprits].join("|");
}

/** Draws one game on two stacked canvases, each only when it has changed: scenery, seldom, and action. */
export class Renderer {
  readonly #game: Game;
  readonly #scenery = contextOf("scenery");
  readonly #action = contextOf("action");
  #swarm: Bitmap | undefined;
  #drawnAction = "";
  #drawnDraft: Draft | undefined;
  #drawn: { camera: Camera; revision: number; overlay: Overlay; density: number } | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  /** For when another game has drawn on the canvases. */
  invalidate(): void {
    this.#drawn = undefined;
  }

  draw(camera: Camera, overlay: Overlay, tool: Tool, aim: Aim | undefined, draft: Draft | undefined): void {
    const game = this.#game;
    const { board, revision } = game.battlefield;
    const drawn = this.#drawn;
    const isCurrent = drawn?.camera === camera && drawn.revision === revision && drawn.overlay === overlay;
    if (!isCurrent || drawn.density !== devicePixelRatio) {
      this.#drawScenery(camera, overlay);
      this.#drawn = { camera, revision, overlay, density: devicePixelRatio };
      this.#drawnAction = "";
    }
    const action = actionKey(game, tool, aim);
    if (action === this.#drawnAction && draft === this.#drawnDraft) return;
    this.#drawnDraft = draft;
    this.#drawnAction = action;
    const pen = new Pen(this.#action, camera, board.grid);
    if (game.mode === "swarm") {
      const { width, height } = board.grid;
      const density = Math.ceil(SWARM_BITMAP_SIDE / Math.max(width, height));
      this.#swarm ??= new Bitmap(width * density, height * density);
      drawHorde(pen, game.horde, this.#swarm);
      drawPreview(pen, board, aim?.lanes ?? []);
    } else {
      if (draft) drawDraft(pen, draft);
      for (const tower of game.towers) drawTurret(pen, tower, game.time);
      drawBreaches(pen, board.lanes, COLORS.refused);
      // A horde would bury the line, but a few enemies should walk on top of it.
      drawPreview(pen, board, aim?.lanes ?? draft?.lanes ?? []);
      for (const { center, kind, strength } of game.towers)
        drawHealth(pen, center, strength / TOWERS[kind].strength, 0.4);
      drawAttackers(pen, game);
    }
    if (aim) drawAim(pen, board, aim, tool === "sell" ? undefined : TOWERS[tool].weapon?.range);
    drawEnds(pen, board);
  }

  #drawScenery(camera: Camera, overlay: Overlay): void {
    const game = this.#game;
    const { board } = game.battlefield;
    const pen = new Pen(this.#scenery, camera, board.grid);
    drawGround(pen, game.battlefield, overlay);
    if (overlay.kind === "flow") drawFlow(pen, overlay.values);
    if (game.mode === "defense") for (const tower of game.towers) drawBase(pen, tower);
    // The route is thinner than a large cell, but would hide a small one.
    if (!pen.hasRoomForLabels) drawLanes(pen, board);
    if (overlay.kind === "forbidden") drawForbidden(pen, board, overlay.values);
    if (pen.hasRoomForLabels) drawLanes(pen, board);
    if (overlay.kind === "gains") drawGains(pen, overlay.values);
  }
}
