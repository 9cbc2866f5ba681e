import { type Board, type Cell, NO_CELL, type Point } from "mazefield";
import type { Camera } from "../draw/camera.js";
import { type Aim, centerOf, pointsAlong } from "../game/aim.js";
import { laneStretches } from "../game/routes.js";
import { element, setText } from "../page.js";
import { placeLabel } from "./placement.js";

const ROUTE_SAMPLE_PIXELS = 8;

/** Points on screen along the previewed routes, and on whoever stands in the way. */
function pointsToKeepClear({ lanes = [], culprits = [] }: Aim, board: Board, camera: Camera): Point[] {
  const onScreen = (cell: Cell) => camera.toScreen(board.grid.center(cell));
  const routes = lanes
    .flatMap((lane) => laneStretches(board, lane))
    .flatMap((stretch) => {
      const turns = stretch.map((turn) => camera.toScreen(turn));
      return turns.slice(1).flatMap((to, leg) => pointsAlong(turns[leg], to, ROUTE_SAMPLE_PIXELS));
    });
  const points = routes.concat(culprits.filter((cell) => cell !== NO_CELL).map(onScreen));
  return points.filter((point) => camera.shows(camera.toWorld(point)));
}

/** The aim's message, near its footprint and out of the way of what it describes. */
export function showTooltip(aim: Aim | undefined, hint: string | undefined, board: Board, camera: Camera): void {
  const tooltip = element("tooltip");
  tooltip.hidden = !aim;
  if (!aim) return;
  setText("verdict", aim.message);
  setText("hint", hint ?? "");
  tooltip.classList.toggle("refused", !aim.ok);

  const side = camera.scale * Math.sqrt(aim.cells.length);
  const footprint = { ...camera.toScreen(centerOf(board.grid, aim.cells)), width: side, height: side };
  // The board is centred on the stage, and a narrow one may have no room of its own.
  const { clientWidth, clientHeight } = element("stage");
  const stage = { x: camera.width / 2, y: camera.height / 2, width: clientWidth, height: clientHeight };
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const { x, y } = placeLabel(width, height, footprint, stage, pointsToKeepClear(aim, board, camera));
  tooltip.style.translate = `${Math.round(x - width / 2)}px ${Math.round(y - height / 2)}px`;
}
