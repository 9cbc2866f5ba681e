import type { Point } from "mazefield";
import type { Defense } from "../game/defense.js";
import type { Horde } from "../game/horde.js";
import { type Bitmap, pixelOf } from "./bitmap.js";
import { COLORS } from "./palette.js";
import type { Pen } from "./pen.js";

const RADII = { runner: 0.24, brute: 0.35, flyer: 0.4, scout: 0.2, boss: 0.8 };

/** A bar `above` a point, for anything that has only a `share` of its health left. */
export function drawHealth(pen: Pen, at: Point, share: number, above: number): void {
  if (share === 1) return;
  // Laid out on screen, so that it stays level when the board lies on its side.
  const { camera } = pen;
  const { x, y } = camera.toScreen(at);
  const along = (part: number) =>
    camera.toWorld({ x: x + (0.6 * part - 0.3) * camera.scale, y: y - above * camera.scale });
  const bar = (part: number) => pen.line([along(0), along(part)]);
  bar(1).stroke(COLORS.ink, 0.15);
  bar(share).stroke(COLORS.health, 0.08);
}

export function drawAttackers(pen: Pen, { attackers, frame, time }: Defense): void {
  const { ids, x, y, dx, dy } = frame;
  for (let row = 0; row < ids.length; row++) {
    const attacker = attackers.get(ids[row]);
    if (!attacker) continue;
    const { kind, health, fullHealth, lastBlow = -Infinity } = attacker;
    const heading = { x: dx[row], y: dy[row] };
    // It lunges at the tower that it strikes.
    const lunge = Math.max(0, 0.35 - (time - lastBlow));
    const at = { x: x[row] + lunge * heading.x, y: y[row] + lunge * heading.y };
    if (kind === "flyer") {
      pen.dart({ x: at.x + 0.12, y: at.y + 0.22 }, heading, RADII.flyer).fill(COLORS.ink, 0.5);
      pen.dart(at, heading, RADII.flyer);
    } else {
      pen.circle(at, RADII[kind]);
    }
    pen.stroke(COLORS.ink, 0.12).fill(COLORS[kind]);
    drawHealth(pen, at, health / fullHealth, Math.max(0.5, RADII[kind] + 0.15));
  }
}

/** One pixel of `bitmap` for each enemy. */
export function drawHorde(pen: Pen, { x, y }: Horde, bitmap: Bitmap): void {
  const { pixels, width } = bitmap;
  const { extent } = pen.camera;
  const [across, down] = [width / extent.x, pixels.length / width / extent.y];
  const pixel = pixelOf(COLORS.horde);
  pixels.fill(0);
  for (let row = 0; row < x.length; row++) {
    pixels[Math.floor(y[row] * down) * width + Math.floor(x[row] * across)] = pixel;
  }
  bitmap.draw(pen);
}
