import { NO_CELL } from "../../../core/cells.js";
import type { Motions, MoveContext } from "./context.js";
import type { SpatialHash } from "./spatial-hash.js";

/** The first pass of a frame: a heading for each agent, and its entry in the spatial hash if there is one. */
export function findHeadings(context: MoveContext, hash: SpatialHash | undefined): Motions {
  const { field, finder, position, agents, settings } = context;
  const count = agents.x.length;
  const motions = { x: new Float64Array(count), y: new Float64Array(count) };
  for (let agent = 0; agent < count; agent++) {
    position.setFromWorld(agents.x[agent], agents.y[agent]);
    finder.setHeading(position);
    const { cell, headingX, headingY } = position;
    motions.x[agent] = headingX;
    motions.y[agent] = headingY;
    if (!hash) continue;

    const isMoving = agents.speed[agent] > 0;
    const cellDistance = cell === NO_CELL ? Infinity : Math.fround(field.distances[cell]);
    hash.x[agent] = position.x * settings.diametersPerCell;
    hash.y[agent] = position.y * settings.diametersPerCell;
    hash.headingX[agent] = isMoving ? headingX : 0;
    hash.headingY[agent] = isMoving ? headingY : 0;
    // An agent's distance to the goal is its cell's, less how far past the centre it is along its heading.
    hash.distance[agent] = cellDistance - (position.offsetX * headingX + position.offsetY * headingY);
  }
  return motions;
}
