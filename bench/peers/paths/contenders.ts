import { easyStar } from "./adapters/easystar.js";
import { flatQueue } from "./adapters/flatqueue.js";
import { mazefield, mazefieldReference } from "./adapters/mazefield.js";
import { ngraphAStar, ngraphNba } from "./adapters/ngraph.js";
import { pathFindingAStar, pathFindingJumpPoint } from "./adapters/pathfinding.js";
import { rot } from "./adapters/rot.js";

export { mazefield };
export const PEERS = [flatQueue, pathFindingAStar, pathFindingJumpPoint, easyStar, rot, ngraphAStar, ngraphNba];
export const CONTENDERS = [mazefield, mazefieldReference, ...PEERS];
