import type { Aim } from "../game/aim.js";
import { TOWERS, type Tool } from "../game/catalog.js";
import type { Game } from "../game/game.js";
import type { Overlay } from "../game/overlays.js";
import { element } from "../page.js";
import { drawAim, drawPreview } from "./aim.js";
import { Bitmap } from "./bitmap.js";
import { Camera } from "./camera.js";
import { drawAttackers, drawSwarm } from "./enemies.js";
import { drawGround } from "./ground.js";
import { drawEnds, drawFlow, drawGains, drawLanes } from "./marks.js";
import { Pen } from "./pen.js";
import { drawBase, drawTurret } from "./towers.js";

const SWARM_BITMAP_SIDE = 1024;

function contextOf(id: string): CanvasRenderingContext2D {
  const context = element<HTMLCanvasElement>(id).getContext("2d");
  if (!context) throw new Error("this browser cannot draw on a canvas");
  return context;
}

/** Draws one game on two stacked canvases: scenery, only when it has changed, and action, every frame. */
export class Renderer {
  camera: Camera;
  readonly #game: Game;
  readonly #scenery = contextOf("scenery");
  readonly #action = contextOf("action");
  #swarm: Bitmap | undefined;
  #drawn: { revision: number; overlay: Overlay; density: number } | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.camera = this.fit();
  }

  /** Makes the board as large as the stage allows. */
  fit(): Camera {
    const { clientWidth, clientHeight } = element("stage");
    this.camera = new Camera(this.#game.battlefield.board.grid, clientWidth, clientHeight);
    Object.assign(element("board").style, { width: `${this.camera.width}px`, height: `${this.camera.height}px` });
    this.#drawn = undefined;
    return this.camera;
  }

  draw(overlay: Overlay, tool: Tool, aim: Aim | undefined): void {
    const game = this.#game;
    const { board, frame, revision } = game.battlefield;
    const drawn = this.#drawn;
    if (drawn?.revision !== revision || drawn.overlay !== overlay || drawn.density !== devicePixelRatio) {
      this.#drawScenery(overlay);
      this.#drawn = { revision, overlay, density: devicePixelRatio };
    }
    const pen = new Pen(this.#action, this.camera, board.grid);
    if (game.mode === "swarm") {
      const { width, height } = board.grid;
      const density = Math.ceil(SWARM_BITMAP_SIDE / Math.max(width, height));
      this.#swarm ??= new Bitmap(width * density, height * density);
      drawSwarm(pen, frame, this.#swarm, overlay.kind === "none" ? 0.85 : 0.25);
      if (aim) drawPreview(pen, aim);
    } else {
      // A swarm would bury the line, but a few enemies should walk on top of it.
      if (aim) drawPreview(pen, aim);
      for (const tower of game.towers) drawTurret(pen, tower, game.time);
      drawAttackers(pen, game);
    }
    if (aim) drawAim(pen, aim, tool === "sell" ? undefined : TOWERS[tool].weapon?.range);
    drawEnds(pen, board);
  }

  #drawScenery(overlay: Overlay): void {
    const game = this.#game;
    const { board } = game.battlefield;
    const pen = new Pen(this.#scenery, this.camera, board.grid);
    drawGround(pen, game.battlefield, overlay);
    if (overlay.kind === "flow") drawFlow(pen, overlay.values);
    if (game.mode === "defense") for (const tower of game.towers) drawBase(pen, tower);
    drawLanes(pen, board);
    if (overlay.kind === "gains") drawGains(pen, overlay.values);
  }
}
