import { type Aim, centerOf } from "../game/aim.js";
import type { TowerSpec } from "../game/catalog.js";
import type { Tower } from "../game/towers.js";
import { COLORS } from "./palette.js";
import { headingTo, type Pen } from "./pen.js";

const SHOT_SECONDS = 0.14;

/** The part that never moves. */
export function drawBase(pen: Pen, { kind, cells }: Tower): void {
  if (kind === "barrier") {
    pen.cells(cells, 0.7).fill(COLORS.barrier).stroke(COLORS.barrier, 0.16);
    pen.cells(cells, 0.48).fill(COLORS.ink, 0.22);
  } else {
    pen
      .cells(cells, kind === "gun" ? 0.76 : 0.88)
      .fill(COLORS.towerBase)
      .stroke(COLORS.towerBase, 0.16);
  }
}

/** From 1 as a shot goes off, down to 0. */
export function flashOf({ lastShot }: Tower, time: number): number {
  return lastShot ? Math.max(0, 1 - (time - lastShot.time) / SHOT_SECONDS) : 0;
}

/** The turret, facing its last target, and the shot if one has just gone off. */
export function drawTurret(pen: Pen, tower: Tower, { size: side, weapon }: TowerSpec, time: number): void {
  const { kind, center, lastShot } = tower;
  if (kind === "barrier") return;
  // On a large map it must stand out from the horde.
  const size = side > 2 ? pen.camera.atLeast(side, 3.5 * side) : side;
  const color = COLORS[kind];
  const heading = lastShot ? headingTo(center, lastShot.at) : { x: -1, y: 0 };
  const muzzle = { x: center.x + heading.x * 0.38 * size, y: center.y + heading.y * 0.38 * size };
  const flash = flashOf(tower, time);
  if (lastShot && flash > 0) {
    pen.line([muzzle, lastShot.at]).stroke(color, 0.06 * size, flash);
    pen.circle(lastShot.at, weapon?.splash ?? 0.3).fill(color, flash / 2);
  }
  pen
    .circle(center, 0.28 * size)
    .stroke(COLORS.ink, 0.12 * size)
    .fill(color);
  pen
    .line([center, muzzle])
    .stroke(COLORS.ink, 0.2 * size)
    .stroke(COLORS.white, 0.11 * size);
}

/** A tower that is picked up fades in its old place, and shows in the one that is aimed at. */
export function drawLifted(pen: Pen, tower: Tower, spec: TowerSpec, aim: Aim | undefined): void {
  pen.cells(tower.cells).fill(COLORS.floor, 0.65);
  if (!aim?.moved || !aim.ok) return;
  const ghost = { kind: tower.kind, cells: aim.cells, center: centerOf(pen.grid, aim.cells) };
  drawBase(pen, ghost);
  drawTurret(pen, ghost, spec, 0);
}
