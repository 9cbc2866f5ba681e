// A short scripted game on the meadow.

import { type Board, drawBoard } from "mazefield";
import { describeLanes } from "./solve.js";

const WAVE = { enemies: 10, framesApart: 30, speed: 4 };
const FRAME_SECONDS = 1 / 60;

/** Three walls across the meadow, each leaving a gap of two cells at the end opposite the last one's. */
function buildMaze(board: Board): void {
  const { grid } = board;
  for (const [x, y] of [
    [7, 0],
    [15, 2],
    [23, 0],
  ]) {
    const verdict = board.place(grid.rect(x, y, 1, grid.height - 2));
    if (!verdict.ok) throw new Error(verdict.message);
  }
  console.log(`\nBuilt a maze of ${board.towers.length} towers:\n${drawBoard(board)}\n${describeLanes(board)}`);
}

/** What a game does as the pointer moves: it shows the route that a tower would give, and builds nothing. */
function hover(board: Board, x: number, y: number): void {
  const { lanes, gain } = board.preview(board.grid.cell(x, y));
  const turns = lanes[0].waypoints.map((cell) => board.grid.coords(cell)).map((turn) => `(${turn.x}, ${turn.y})`);
  console.log(`\nPreview of a tower at (${x}, ${y}): the route would cost ${gain.toFixed(2)} more, by way of`);
  console.log(`  ${turns.join(" ")}`);
}

function tryLargeTower(board: Board, x: number, y: number): void {
  const verdict = board.place(board.grid.rect(x, y, 2, 2));
  const outcome = verdict.ok ? "built." : `refused (${verdict.reason}): ${verdict.message}`;
  console.log(`\nA 2 x 2 tower at (${x}, ${y}) is ${outcome}`);
}

function sendWave({ crowd, spawns }: Board): void {
  let sent = 0;
  let arrived = 0;
  let frames = 0;
  for (; sent < WAVE.enemies || crowd.size > 0; frames++) {
    if (sent < WAVE.enemies && frames % WAVE.framesApart === 0) {
      crowd.add({ cell: spawns[0], speed: WAVE.speed });
      sent++;
    }
    arrived += crowd.advance(FRAME_SECONDS).arrived.length;
  }
  console.log(`\nWave: ${arrived} of ${sent} enemies reached the exit in ${(frames * FRAME_SECONDS).toFixed(1)} s.`);
}

export function playGame(board: Board): void {
  buildMaze(board);
  hover(board, 15, 1);
  tryLargeTower(board, 15, 0);
  sendWave(board);
}
