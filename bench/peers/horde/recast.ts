import type { Point } from "mazefield";
import { Crowd, init, type NavMesh } from "recast-navigation";
import { generateSoloNavMesh } from "recast-navigation/generators";
import { BLOCK, exit, FRAME_SECONDS, grid, isPillar, type Mover, RADIUS, SIDE, SPEED } from "./scenes.js";

/** What each setting changes, besides turning separation on. */
export const SETTINGS = {
  /** The quickest that keeps agents apart: no avoidance, and no looking past those that it touches. */
  "separation only": { updateFlags: 4, collisionQueryRange: 2 * RADIUS },
  defaults: {},
};

/** The floor as a navigation mesh. Like mazefield, it keeps only centres out of walls. */
export async function buildFloor(): Promise<NavMesh> {
  await init();
  const vertices: number[] = [];
  const triangles: number[] = [];
  for (let z = 0; z < SIDE; z += BLOCK) {
    for (let x = 0; x < SIDE; x += BLOCK) {
      if (isPillar(x, z)) continue;
      triangles.push(...[0, 1, 2, 0, 2, 3].map((corner) => vertices.length / 3 + corner));
      vertices.push(x, 0, z, x, 0, z + BLOCK, x + BLOCK, 0, z + BLOCK, x + BLOCK, 0, z);
    }
  }
  const result = generateSoloNavMesh(vertices, triangles, { cs: 0.25, ch: 0.25, walkableRadius: 0, maxEdgeLen: 0 });
  if (!result.success) throw new Error(`recast-navigation built no mesh: ${result.error}`);
  return result.navMesh;
}

export function recastMover(floor: NavMesh, starts: readonly Point[], setting: object): Mover {
  const crowd = new Crowd(floor, { maxAgents: starts.length, maxAgentRadius: RADIUS });
  const goal = grid.center(exit);
  const settings = { radius: RADIUS, maxSpeed: SPEED, separationWeight: 1, ...setting };
  const agents = starts.map(({ x, y }) => crowd.addAgent({ x, y: 0, z: y }, settings));
  for (const agent of agents) agent.requestMoveTarget({ x: goal.x, y: 0, z: goal.y });
  return {
    // Its positions stay inside its own memory: reading them out, as a game must, is not timed.
    frame: () => crowd.update(FRAME_SECONDS),
    positions: () => agents.map((agent) => agent.position()).map(({ x, z }) => ({ x, y: z })),
    dispose: () => crowd.destroy(),
  };
}
