import { easyStar } from "./adapters/easystar.js";
import { flatQueue } from "./adapters/flatqueue.js";
import { mazefield, mazefieldReference } from "./adapters/mazefield.js";
import { ngraph } from "./adapters/ngraph.js";
import { pathFindingAStar, pathFindingJumpPoint } from "./adapters/pathfinding.js";
import { rot } from "./adapters/rot.js";

export { mazefield };
export const PEERS = [flatQueue, pathFindingAStar, pathFindingJumpPoint, easyStar, rot, ngraph];
export const CONTENDERS = [mazefield, mazefieldReference, ...PEERS];
