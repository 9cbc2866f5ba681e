// Vue wraps what a `ref` holds in a Proxy, through which a private member cannot be read.

import { reactive, ref, watch } from "@vue/reactivity";
import { drawBoard, parseLevel } from "mazefield";
import { createPlanner } from "mazefield/planner";
import { createHorde } from "mazefield/steering";
import { levelFromTiled } from "mazefield/tiled";
import { expect, it } from "vitest";
import { onEachBackend } from "./support/backends.js";

onEachBackend("in Vue's ref", (pathing) => {
  const held = (value) => ref(value).value;
  const level = held(parseLevel("S...E\n....."));

  it("a board, its parts and its snapshots work", () => {
    const board = held(pathing.createBoard(level));
    const snapshot = held(board.snapshot());
    expect(held(board.preview(held([2]), held({ enemies: [0] }))).lanes[0].path).toEqual([0, 6, 7, 8, 4]);
    expect(board.apply(held({ place: [2], terrain: [{ cells: [9], cost: 2 }] })).ok).toBe(true);
    expect([held(board.field).next(1), held(board.route("main")).laneFrom(1).path[1]]).toEqual([6, 6]);
    board.restore(snapshot);
    expect(drawBoard(board)).toBe("S***E\n.....");
    expect(held(pathing).loadBoard(held(board.toJSON())).lanes[0].cost).toBe(4);
  });

  it("a crowd and its frames work", () => {
    const crowd = held(pathing.createBoard(level).crowd);
    crowd.add({ cell: 0, speed: 1 });
    const frame = held(crowd.advance(1));
    expect([frame.x[0], frame.remainingCost[0], crowd.advance(1, frame).x[0]]).toEqual([1.5, 3, 2.5]);
  });

  it("a deep watcher leaves the unread columns of an old frame alone", () => {
    const { crowd } = pathing.createBoard(level);
    crowd.add({ cell: 0, speed: 1 });
    const state = reactive({ before: crowd.advance(1), after: crowd.advance(1) });
    const seen = [];
    watch(state, () => seen.push(state.after.x[0]));
    state.after = crowd.advance(1);
    expect(seen).toEqual([3.5]);
  });

  it("a field, a horde and a planner work", () => {
    const field = held(pathing.createField(level));
    field.block(7);
    const horde = held(createHorde(field));
    const agents = held({ x: Float64Array.of(0.5), y: Float64Array.of(0.5), speed: 1 });
    expect([horde.move(agents, 5).arrived, horde.target(4.5, 0.5, 1)]).toEqual([[0], 0]);
    const planner = held(createPlanner(held(pathing.createBoard(level)), { towers: 1 }));
    expect(held(planner.run(100)).towers).toHaveLength(1);
  });

  it("a level from an editor works", () => {
    const objects = [{ id: 1, name: "pond", x: 0, y: 0, width: 512, height: 512 }];
    const layers = [{ type: "objectgroup", name: "things", objects }];
    const map = held(
      levelFromTiled(held({ width: 64, height: 64, tilewidth: 8, tileheight: 8, layers }), { walls: [] }),
    );
    expect([map.objects[0].cells.length, map.objects[0].trace.length, map.toMap({ x: 1, y: 2 }).y]).toEqual([
      4096, 4096, 2,
    ]);
  });
});
