import type { Aim } from "../game/aim.js";
import type { Game } from "../game/game.js";
import { strengthOf, type Tower } from "../game/towers.js";
import type { Overlay } from "../overlays/overlays.js";
import { element } from "../page.js";
import type { Draft } from "../planner/architect.js";
import { drawAim, drawDraft, drawPreview } from "./aim.js";
import { Bitmap } from "./bitmap.js";
import type { Camera } from "./camera.js";
import { drawAttackers, drawHealth, drawHorde } from "./enemies.js";
import { drawFeatures, drawTeleporters } from "./features.js";
import { drawGround } from "./ground.js";
import { drawBlows, drawBreaches, drawClosedSpawn, drawEnds, drawLanes } from "./marks.js";
import { drawFlow, drawForbidden, drawGains } from "./overlays.js";
import { COLORS } from "./palette.js";
import { Pen } from "./pen.js";
import { drawBase, drawLifted, drawTurret, flashOf } from "./towers.js";

const SWARM_BITMAP_SIDE = 1024;

function contextOf(id: string): CanvasRenderingContext2D {
  const context = element<HTMLCanvasElement>(id).getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Changes whenever the action looks different on the same scenery. */
function actionKey(game: Game, aim: Aim | undefined, lifted: Tower | undefined): string {
  const enemies = game.enemyCount;
  const isFiring = [...game.towers].some((tower) => flashOf(tower, game.time) > 0);
  const aimed = [aim?.ok, aim?.message, aim?.cells, aim?.culprits, aim?.range, lifted?.cells];
  return [enemies, enemies > 0 || isFiring ? game.time : "", ...aimed].join("|");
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

  draw(
    camera: Camera,
    overlay: Overlay,
    aim: Aim | undefined,
    lifted: Tower | undefined,
    draft: Draft | undefined,
  ): void {
    const game = this.#game;
    const { board, revision, closedSpawn } = game.battlefield;
    const drawn = this.#drawn;
    const isCurrent = drawn?.camera === camera && drawn.revision === revision && drawn.overlay === overlay;
    if (!isCurrent || drawn.density !== devicePixelRatio) {
      this.#drawScenery(camera, overlay);
      this.#drawn = { camera, revision, overlay, density: devicePixelRatio };
      this.#drawnAction = "";
    }
    const action = actionKey(game, aim, lifted);
    if (action === this.#drawnAction && draft === this.#drawnDraft) return;
    this.#drawnDraft = draft;
    this.#drawnAction = action;
    const pen = new Pen(this.#action, camera, board.grid);
    const drawTurrets = () => {
      for (const tower of game.towers) drawTurret(pen, tower, game.specs[tower.kind], game.time);
    };
    if (game.mode === "swarm") {
      const { width, height } = board.grid;
      const density = Math.ceil(SWARM_BITMAP_SIDE / Math.max(width, height));
      this.#swarm ??= new Bitmap(width * density, height * density);
      drawHorde(pen, game.horde, this.#swarm);
      drawBlows(pen, game.struck);
      drawTurrets();
      drawPreview(pen, board, aim?.lanes ?? []);
    } else {
      if (draft) drawDraft(pen, draft);
      drawTurrets();
      if (lifted) drawLifted(pen, lifted, game.specs[lifted.kind], aim);
      drawBreaches(pen, board.lanes, COLORS.refused);
      // A horde would bury the line, but a few enemies should walk on top of it.
      drawPreview(pen, board, aim?.lanes ?? draft?.lanes ?? []);
      drawTeleporters(pen, game.battlefield);
      for (const tower of game.towers)
        drawHealth(pen, tower.center, strengthOf(board, tower) / game.specs[tower.kind].strength, 0.4);
      drawAttackers(pen, game);
    }
    if (aim) drawAim(pen, board, aim);
    drawEnds(pen, board);
    if (closedSpawn) drawClosedSpawn(pen, closedSpawn);
  }

  #drawScenery(camera: Camera, overlay: Overlay): void {
    const game = this.#game;
    const { board } = game.battlefield;
    const pen = new Pen(this.#scenery, camera, board.grid);
    drawGround(pen, game.battlefield, overlay);
    if (overlay.kind === "flow") drawFlow(pen, overlay.values);
    for (const tower of game.towers) drawBase(pen, tower);
    // The route is thinner than a large cell, but would hide a small one.
    if (!pen.hasRoomForLabels) drawLanes(pen, board);
    if (overlay.kind === "forbidden") drawForbidden(pen, board, overlay.values);
    if (pen.hasRoomForLabels) drawLanes(pen, board);
    if (overlay.kind === "gains") drawGains(pen, overlay.values);
    drawFeatures(pen, game.battlefield);
  }
}
