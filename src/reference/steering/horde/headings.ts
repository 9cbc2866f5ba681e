import { Entry, NO_WAY_OUT } from "../../../constants/steering.js";
import { firstStride, type Motions, type MoveContext, selectAgent } from "./context.js";
import { towardsEndPoint } from "./end-points.js";

/** The first pass of a step: a heading for each agent, and its entry. */
export function findHeadings(context: MoveContext, motions: Motions): void {
  const { route, position, toMiddle, agents, settings } = context;
  const { entries } = agents;
  for (let agent = 0; agent < motions.x.length; agent++) {
    selectAgent(context, agent);
    agents.leg[agent] = route.leg;
    route.setHeading(position);
    let { headingX, headingY } = position;
    const towards = towardsEndPoint(context);
    if (towards) {
      // Within a stride of the point the heading is shortened, so that the stride ends on it.
      const { dx, dy } = towards;
      const divisor = Math.max(Math.sqrt(dx * dx + dy * dy), firstStride(context, agent));
      headingX = dx / divisor;
      headingY = dy / divisor;
    }
    motions.x[agent] = headingX;
    motions.y[agent] = headingY;

    const entry = Entry.Length * agent;
    const isMoving = agents.speed[agent] > 0;
    // An agent's distance to the goal is its cell's, less how far past the centre it is along its heading.
    const pastCenter = position.offsetX * headingX + position.offsetY * headingY;
    const distance = towards ? -Infinity : route.costLeft(position.cell) - pastCenter;
    entries[entry + Entry.X] = (position.x + toMiddle) * settings.diametersPerCell;
    entries[entry + Entry.Y] = (position.y + toMiddle) * settings.diametersPerCell;
    entries[entry + Entry.HeadingX] = isMoving ? headingX : 0;
    entries[entry + Entry.HeadingY] = isMoving ? headingY : 0;
    entries[entry + Entry.Distance] = isMoving ? Math.min(distance, NO_WAY_OUT) : Infinity;
  }
}
