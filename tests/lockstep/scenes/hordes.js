import { createHorde } from "mazefield/steering";
import { mazeOn } from "./maze.js";

export const HORDE_SCENES = {
  "a horde after a moving goal"({ pathing, grid, random, note }) {
    const blocked = new Uint8Array(grid.size).map(() => random.chance(0.12));
    const field = pathing.createField({ ...mazeOn(grid, random), blocked, maxCost: 40 });
    const anyCell = () => random.below(grid.size);
    const starts = Array.from({ length: 150 }, (_, agent) => grid.center(agent < 60 ? 99 : anyCell()));
    const x = Float32Array.from(starts, (start) => start.x);
    const y = Float64Array.from(starts, (start) => start.y);
    const horde = createHorde(field);
    const agents = { x, y, speed: starts.map(() => 9 * random.fraction()), radius: 0.3 * grid.cellSize };
    for (let turn = 0; turn < 40; turn++) {
      if (turn % 8 === 0) field.setExits(anyCell());
      field.block(anyCell());
      note(horde.move(agents, turn % 10 === 9 ? 0.6 : 1 / 30), x, y, horde.steer(x[turn] - 50, y[turn]));
      note(field.smooth(field.findPath(anyCell(), anyCell(), { closest: true }), 5));
      note(field.clearLine(starts[60 + turn], { x: x[60 + turn], y: y[60 + turn] }, 7));
    }
  },

  "a horde of all sizes in a siege, under fire"({ pathing, grid, random, note }) {
    const checkpoints = [grid.cell(9, 9), grid.cell(4, 14)];
    const board = pathing.createBoard({ ...mazeOn(grid, random), checkpoints, breach: "when-sealed" });
    for (const cell of grid.rect(7, 0, 1, grid.height)) board.place(cell, { strength: random.between(2, 9) });
    const horde = createHorde(board.route("main"));
    const starts = Array.from({ length: 90 }, () => grid.center(grid.cell(random.below(7), random.below(17))));
    const x = Float64Array.from(starts, (start) => start.x);
    const y = Float32Array.from(starts, (start) => start.y);
    const radii = starts.map(() => random.pick([0, 0.1, 0.2, 0.3, 0.9]) * grid.cellSize);
    const leg = new Uint8Array(starts.length);
    let keep;
    for (let turn = 0; turn < 80; turn++) {
      const { arrived, attacking } = horde.move({ x, y, speed: 6, radius: turn % 2 ? radii : 9, leg }, 1 / 15);
      const tower = attacking.find((cell) => cell >= 0) ?? board.towers[0];
      const center = grid.center(tower);
      const prefer = random.pick(["first", "last", "nearest"]);
      keep = horde.target(center.x, center.y, 150, {
        prefer,
        keep: turn % 4 ? keep : undefined,
        where: (agent) => agent % 3 > 0,
      });
      note(arrived, attacking, x, y, leg, keep ?? -1, horde.within(center.x, center.y, 150));
      if (turn % 20 === 19) board.remove(tower);
      else board.setStrength(tower, random.between(1, 9));
    }
  },

  "an army with several guides, shoved and built on"({ pathing, grid, random, note }) {
    const maze = mazeOn(grid, random);
    const routes = {
      archers: { reach: 3, breach: "when-sealed" },
      back: { spawns: maze.exits, exits: maze.spawns, checkpoints: [grid.cell(9, 9)] },
    };
    const board = pathing.createBoard({ ...maze, routes });
    const squad = pathing.createField({ grid, exits: grid.cell(8, 8), bodySize: 3 });
    const horde = createHorde([...board.routes, squad]);
    const starts = Array.from({ length: 120 }, () => grid.center(random.below(grid.size)));
    const x = Float32Array.from(starts, (start) => start.x);
    const y = Float64Array.from(starts, (start) => start.y);
    const guide = Uint8Array.from(starts, () => random.below(4));
    const speed = starts.map(() => random.pick([0, 3, 5, 8]));
    const radii = starts.map(() => random.pick([0.2, 0.3, 0.6]) * grid.cellSize);
    const leg = new Uint8Array(starts.length);
    const anyShove = () => (random.chance(0.05) ? (random.fraction() - 0.5) * 6 * grid.cellSize : 0);
    const toward = board.routes.flatMap(({ exits }) => grid.outline(exits[0]));
    for (let turn = 0; turn < 60; turn++) {
      const [pushX, pushY] = [starts.map(anyShove), starts.map(anyShove)];
      const agents = { x, y, speed, radius: turn % 2 ? radii : 0.35 * grid.cellSize, guide, leg, pushX, pushY };
      note(horde.move(agents, turn % 20 === 19 ? 0.5 : 1 / 30, { toward }), x, y, leg);
      const tower = grid.rect(random.below(grid.width), random.below(grid.height), 2, 1);
      note(board.place(tower, { enemies: horde, displace: turn % 3 > 0 }).ok, horde.target(x[turn], y[turn], 150));
    }
  },
};
