import assert from "node:assert/strict";
import { level } from "./levels.js";

/** A board in mid-wave with something of everything that a save holds. */
export function richBoard(pathing, options = { diagonalCost: 1.5 }) {
  const rows = "S...#...E/.._.#.3../......9../.##....../S...__..E";
  const board = pathing.createBoard(level(rows, { cellSize: 16, origin: { x: -8, y: 4 }, ...options }));
  board.place([21, 30]);
  board.place(16);
  board.setCost(41, 200);
  const { crowd } = board;
  crowd.add({ cell: 0, speed: 1 });
  const killed = crowd.add({ cell: 36, speed: 1 });
  crowd.add({ cell: 36, speed: 2.5 });
  crowd.add({ cell: 4, speed: 0.75, flying: true });
  crowd.add({ cell: 23, speed: 0 });
  crowd.add({ cell: 7, speed: 9 });
  crowd.remove(killed);
  crowd.advance(0.7);
  return board;
}

/** The same with fences and portals, and an enemy inside one. */
export function linkedBoard(pathing) {
  const board = richBoard(pathing);
  const addFences = [
    { from: 1, to: 2, oneWay: true },
    { from: 33, to: 34 },
  ];
  const addPortals = [
    { from: 3, to: 6, length: 2 },
    { from: 18, to: 27, oneWay: true },
  ];
  assert.ok(board.apply({ addFences, addPortals }).ok);
  board.crowd.add({ cell: 3, speed: 1 });
  board.crowd.advance(0.25);
  assert.equal(board.toJSON().enemies.at(-1).at(-1), 2, "the length of the portal that the last enemy is in");
  return board;
}

export const throughText = (board) => JSON.parse(JSON.stringify(board));

/** Holds a board to the old save that it was loaded from: it writes each part as it was, and its new save loads whole. */
export function assertMigrated(pathing, board, text) {
  const { format: _, checksum: __, ...parts } = JSON.parse(text);
  if (/^A+=*$/.test(parts.highGround)) parts.highGround = null;
  const added = { reachThroughWalls: true, spread: false };
  parts.routes &&= parts.routes.map((route) => ({ ...route, ...added }));
  const saved = throughText(board);
  assert.deepEqual(saved, { ...saved, ...parts, ...added, format: 4 });
  assert.deepEqual(throughText(pathing.loadBoard(saved)), saved);
}
