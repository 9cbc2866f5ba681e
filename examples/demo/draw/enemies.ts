import type { Frame, Point } from "mazefield";
import type { Attacker, Defense } from "../game/defense.js";
import { type Bitmap, pixelOf } from "./bitmap.js";
import { COLORS } from "./palette.js";
import { headingTo, type Pen } from "./pen.js";

function drawHealth(pen: Pen, at: Point, { health, fullHealth }: Attacker): void {
  if (health === fullHealth) return;
  // Laid out on screen, so that it stays level when the board lies on its side.
  const { camera } = pen;
  const { x, y } = camera.toScreen(at);
  const along = (part: number) =>
    camera.toWorld({ x: x + (0.6 * part - 0.3) * camera.scale, y: y - 0.5 * camera.scale });
  const bar = (share: number) => pen.line([along(0), along(share)]);
  bar(1).stroke(COLORS.ink, 0.15);
  bar(health / fullHealth).stroke(COLORS.health, 0.08);
}

export function drawAttackers(pen: Pen, { attackers, battlefield }: Defense): void {
  const { ids, x, y } = battlefield.frame;
  const exits = battlefield.board.field.exits.map((exit) => pen.grid.center(exit));
  for (let row = 0; row < ids.length; row++) {
    const attacker = attackers.get(ids[row]);
    if (!attacker) continue;
    const at = { x: x[row], y: y[row] };
    if (attacker.kind === "flyer") {
      const distanceTo = (exit: Point) => Math.hypot(exit.x - at.x, exit.y - at.y);
      const goal = exits.reduce((best, exit) => (distanceTo(exit) < distanceTo(best) ? exit : best));
      pen.dart({ x: at.x + 0.12, y: at.y + 0.22 }, headingTo(at, goal), 0.4).fill(COLORS.ink, 0.5);
      pen.dart(at, headingTo(at, goal), 0.4);
    } else {
      pen.circle(at, attacker.kind === "brute" ? 0.35 : 0.24);
    }
    pen.stroke(COLORS.ink, 0.12).fill(COLORS[attacker.kind]);
    drawHealth(pen, at, attacker);
  }
}

/** One pixel of `bitmap` for each enemy. */
export function drawSwarm(pen: Pen, { x, y }: Frame, bitmap: Bitmap, alpha: number): void {
  const { pixels, width } = bitmap;
  const { extent } = pen.camera;
  const [across, down] = [width / extent.x, pixels.length / width / extent.y];
  const pixel = pixelOf(COLORS.runner);
  pixels.fill(0);
  for (let row = 0; row < x.length; row++) {
    pixels[Math.floor(y[row] * down) * width + Math.floor(x[row] * across)] = pixel;
  }
  bitmap.draw(pen, alpha);
}
