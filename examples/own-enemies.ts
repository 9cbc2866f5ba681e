// A game that moves its own enemies along lists of points. The board is only told which cells they are on.

import { type Cell, drawBoard, type Point, parseLevel, pathing } from "mazefield";

interface Creep {
  readonly name: string;
  x: number;
  y: number;
  /** How many checkpoints it has passed. */
  leg: number;
  /** The points still to visit, in pixels. */
  points: Point[];
}

const PIXELS_PER_FRAME = 2;
const LEVEL = `
  ............
  ............
  S..........E
  ........#.#.
  ........###.
`;

const level = parseLevel(LEVEL, { cellSize: 32 });
const { grid } = level;
const board = pathing.createBoard({ ...level, checkpoints: [grid.cell(7, 0)] });
const route = board.route("main");
let creeps: Creep[] = [];

const cellOf = (creep: Creep): Cell => grid.cellAt(creep.x, creep.y);

function reroute(creep: Creep): void {
  const waypoints = route.laneFrom(cellOf(creep), creep.leg)?.waypoints ?? [];
  // The first waypoint is the centre of the creep's own cell, which may be behind it. On an exit there is no other.
  creep.points = waypoints.slice(waypoints.length > 1 ? 1 : 0).map((cell) => grid.center(cell));
}

function spawn(name: string, cell: Cell): void {
  const creep = { name, ...grid.center(cell), leg: 0, points: [] };
  reroute(creep);
  creeps.push(creep);
}

function move(creep: Creep, pixels: number): void {
  for (let left = pixels; left > 0 && creep.points.length > 0; ) {
    const [target] = creep.points;
    const gap = Math.hypot(target.x - creep.x, target.y - creep.y);
    const share = gap > left ? left / gap : 1;
    creep.x += (target.x - creep.x) * share;
    creep.y += (target.y - creep.y) * share;
    if (share === 1) creep.points.shift();
    left -= gap;
  }
}

function playFrame(): void {
  for (const creep of creeps) {
    move(creep, PIXELS_PER_FRAME);
    if (board.field.blocked[cellOf(creep)]) throw new Error(`${creep.name} walked into a wall`);
    if (cellOf(creep) === route.checkpoints[creep.leg]) {
      creep.leg++;
      console.log(`The ${creep.name} passed the checkpoint.`);
    }
    if (creep.points.length === 0) console.log(`The ${creep.name} reached the exit.`);
  }
  creeps = creeps.filter((creep) => creep.points.length > 0);
}

function build(what: string, cells: Cell[]): void {
  const verdict = board.place(cells, { enemies: creeps.map(cellOf) });
  console.log(`${what}: ${verdict.ok ? "built" : `refused (${verdict.reason})`}`);
}

board.onChange(() => {
  creeps.forEach(reroute);
  console.log(`Rerouted ${creeps.length} creeps.`);
});

spawn("runner", board.spawns[0]);
for (let frame = 0; frame < 40; frame++) playFrame();
spawn("lurker", grid.cell(9, 3));

build("A tower on the runner", [cellOf(creeps[0])]);
build("A tower over the lurker's den", [grid.cell(9, 2)]);
build("A wall ahead of the runner", grid.rect(5, 1, 1, 4));
console.log(drawBoard(board));
while (creeps.length > 0) playFrame();
