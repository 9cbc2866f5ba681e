// The demo's rules, without a browser.

import { isDeepStrictEqual } from "node:util";
import { parseLevel, pathing, reference, wasm } from "mazefield";
import { expect, test } from "vitest";
import { startGame } from "../../examples/demo/game/game.ts";
import { History } from "../../examples/demo/game/history.ts";
import { Horde } from "../../examples/demo/game/horde.ts";
import { MAPS } from "../../examples/demo/levels/maps.ts";
import { seeded } from "../support/random.js";

const TOOLS = ["barrier", "barrier", "barrier", "gun", "cannon", "sell", "move"];

const start = (map) => startGame({ title: map, ...MAPS[map].create() }, pathing);
const saveOf = (game) => JSON.parse(JSON.stringify({ board: game.battlefield.board, state: game.saveState() }));

/** Uses a random tool at a random point, and checks that the tooltip foretold the outcome. */
function act(game, random, tools) {
  const { width, height } = game.battlefield.board.grid;
  const point = { x: width * random.fraction(), y: height * random.fraction() };
  const tool = random.pick(tools);
  const tower = tool === "move" ? random.pick([...game.towers]) : undefined;
  const grip = tower && { tower, cell: random.pick(tower.cells) };
  const aim = game.aim(tool, point, grip);
  expect(game.use(tool, point, grip)?.ok).toBe(aim?.ok);
  const { board } = game.battlefield;
  if (aim?.ok && aim.lanes) expect(board.lanes.map(({ path }) => path)).toEqual(aim.lanes.map(({ path }) => path));
  expect([...game.towers].flatMap(({ cells }) => cells).sort((a, b) => a - b)).toEqual([...board.towers]);
}

test.each(["open", "hex", "routes", "siege", "quarry"])(
  "random play on the %s map undoes and reloads exactly",
  (map) => {
    const random = seeded(map.length);
    const tools = map === "quarry" ? [...TOOLS, "fence", "fence", "blast"] : TOOLS;
    const game = start(map);
    const history = new History(game);
    game.cash = 1000;
    game.lives = 1000;

    const saves = [];
    while (saves.length < 60) {
      const before = saveOf(game);
      history.record(() => act(game, random, tools));
      if (!isDeepStrictEqual(saveOf(game), before)) saves.push(before);
      if (random.chance(0.05)) game.battlefield.switchTo(random.pick([wasm, reference]));
    }
    while (saves.length > 0) {
      history.undo();
      expect(saveOf(game)).toEqual(saves.pop());
    }
    expect(history.canUndo).toBe(false);

    while (game.wave < 5) {
      game.sendWave();
      act(game, random, tools);
      game.update(0.2);
    }
    expect(game.battlefield.closedSpawn).toBeUndefined();
    const { board, state } = saveOf(game);
    const reloaded = start(map);
    reloaded.battlefield.load(board);
    reloaded.loadState(state);
    for (const each of [game, reloaded]) for (let frame = 0; frame < 100; frame++) each.update(0.1);
    expect(saveOf(reloaded)).toEqual(saveOf(game));
  },
);

test("walls can be built among the horde on a large map whose route does not breach", () => {
  const { level } = MAPS.stress.create();
  const game = startGame({ title: "A player's map", level: { ...level, breach: "never" } }, pathing);
  expect([game.mode, game.use("barrier", { x: 20.5, y: 20.5 }).ok]).toEqual(["swarm", true]);
});

test("a tower keeps its target in the horde while others are ahead, until that target falls", () => {
  const board = pathing.createBoard(parseLevel(`S${".".repeat(18)}E`));
  const horde = new Horde(board);
  horde.x.set(horde.x.map((_, agent) => 1.5 + agent));
  horde.advance(board, 0.01);
  const [from, first] = [{ x: 5, y: 0.5 }, horde.count - 1];
  expect([horde.target(from, 20, undefined), horde.target(from, 20, 2)]).toEqual([first, 2]);
  expect(horde.hit(2, { damage: 1 })).toBe(0);
  expect(horde.target(from, 20, 2)).toBe(2);
  expect(horde.hit(2, { damage: 1 })).toBe(1);
  expect(horde.target(from, 20, 2)).toBe(first);
});
