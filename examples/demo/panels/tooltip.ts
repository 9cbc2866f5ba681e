import type { Grid } from "mazefield";
import type { Camera } from "../draw/camera.js";
import { type Aim, centerOf } from "../game/aim.js";
import { element, setText } from "../page.js";

/** The aim's message, above its footprint if there is room and never past the sides of the board. */
export function showTooltip(aim: Aim | undefined, grid: Grid, camera: Camera): void {
  const tooltip = element("tooltip");
  tooltip.hidden = !aim;
  if (!aim) return;
  setText("tooltip", aim.message);
  tooltip.classList.toggle("refused", !aim.ok);
  const { x, y } = camera.toScreen(centerOf(grid, aim.cells));
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const clearance = 10 + (camera.scale * Math.sqrt(aim.cells.length)) / 2;
  const left = Math.max(0, Math.min(x - width / 2, camera.width - width));
  const top = y - clearance - height >= 0 ? y - clearance - height : y + clearance;
  tooltip.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}
