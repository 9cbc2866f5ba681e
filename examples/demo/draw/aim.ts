import type { Board, Lane } from "mazefield";
import { type Aim, centerOf } from "../game/aim.js";
import { laneStretches, middleOf } from "../game/routes.js";
import type { Draft } from "../planner/architect.js";
import { drawFence } from "./features.js";
import { drawBreaches } from "./marks.js";
import { COLORS } from "./palette.js";
import type { Pen } from "./pen.js";

/** The routes that enemies would take. */
export function drawPreview(pen: Pen, board: Board, lanes: readonly Lane[]): void {
  const { camera, context } = pen;
  const width = camera.atLeast(0.11, 2.5);
  context.setLineDash([2.2 * width, 2.6 * width]);
  // Dashes on every route of several would hide their colours, and which of them is to change.
  const changed = lanes.filter(({ waypoints }, index) => `${waypoints}` !== `${board.lanes[index].waypoints}`);
  for (const lane of board.routes.length > 1 ? changed : lanes) {
    // From the exit outwards, so that routes which merge share their dashes and do not fill each other's gaps.
    pen.lines(laneStretches(board, lane).map((stretch) => stretch.reverse())).stroke(COLORS.preview, width);
  }
  context.setLineDash([]);
  drawBreaches(pen, lanes, COLORS.preview);
}

/** The barriers that the planner has in mind. */
export function drawDraft(pen: Pen, { cells }: Draft): void {
  pen.cells(cells, 0.78).fill(COLORS.barrier, 0.4).stroke(COLORS.barrier, 0.06);
}

/** The footprint under the pointer, with its range or those whom it would cut off. */
export function drawAim(pen: Pen, board: Board, aim: Aim): void {
  const { camera, grid } = pen;
  const { range, fence } = aim;
  const width = camera.atLeast(0.11, 2.5);
  if (range && aim.ok) {
    pen
      .circle(centerOf(grid, aim.cells), range)
      .fill(COLORS.white, 0.05)
      .stroke(COLORS.white, width / 3, 0.25);
  }

  const color = aim.ok ? COLORS.white : COLORS.refused;
  if (fence) drawFence(pen, fence, color);
  else
    pen
      .cells(aim.cells, 0.88)
      .fill(color, aim.ok && aim.moved ? 0 : 0.35)
      .stroke(color, width / 1.5);

  const radius = camera.atLeast(0.62, 9);
  // A level may have thousands of spawns; a sample of rings says as much.
  const culprits = (aim.culprits ?? []).filter((cell) => fence || !aim.cells.includes(cell));
  const stride = Math.ceil(culprits.length / 200);
  for (let index = 0; index < culprits.length; index += stride) {
    const cell = culprits[index];
    const { name, bodySize } = board.routes.find(({ spawns }) => spawns.includes(cell)) ?? board.routes[0];
    pen
      .circle(middleOf(board, name, cell), radius * bodySize)
      .fill(COLORS.refused, 0.3)
      .stroke(COLORS.refused, width);
  }
}
