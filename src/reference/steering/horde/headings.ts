import { type Motions, type MoveContext, selectAgent } from "./context.js";

/** What contacts are worked out from, by agent. A position is in diameters, and a heading is 0, 0 with no speed. */
export interface HashEntries {
  readonly x: Float32Array;
  readonly y: Float32Array;
  readonly headingX: Float32Array;
  readonly headingY: Float32Array;
  /** The distance to the end of the route. Of two agents, the one with less has right of way. */
  readonly distance: Float32Array;
  readonly leg: Uint8Array;
}

/** The first pass of a frame: a heading for each agent, and its entry for the spatial hash. */
export function findHeadings(context: MoveContext): { motions: Motions; entries: HashEntries } {
  const { route, position, agents, settings } = context;
  const count = agents.x.length;
  const column = (): Float32Array => new Float32Array(count);
  const motions = { x: new Float64Array(count), y: new Float64Array(count) };
  const entries = {
    x: column(),
    y: column(),
    headingX: column(),
    headingY: column(),
    distance: column(),
    leg: agents.leg,
  };
  for (let agent = 0; agent < count; agent++) {
    selectAgent(context, agent);
    agents.leg[agent] = route.leg;
    route.setHeading(position);
    const { cell, headingX, headingY } = position;
    motions.x[agent] = headingX;
    motions.y[agent] = headingY;

    const isMoving = agents.speed[agent] > 0;
    entries.x[agent] = position.x * settings.diametersPerCell;
    entries.y[agent] = position.y * settings.diametersPerCell;
    entries.headingX[agent] = isMoving ? headingX : 0;
    entries.headingY[agent] = isMoving ? headingY : 0;
    // An agent's distance to the goal is its cell's, less how far past the centre it is along its heading.
    entries.distance[agent] = route.costLeft(cell) - (position.offsetX * headingX + position.offsetY * headingY);
  }
  return { motions, entries };
}
