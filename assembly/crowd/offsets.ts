/** bindings/crowd.ts finds a crowd's fields by these exports, so that only the class says what order they are in. */

import { Crowd } from "./crowd";

export const crowd_cellSize = offsetof<Crowd>("cellSize");
export const crowd_originX = offsetof<Crowd>("originX");
export const crowd_originY = offsetof<Crowd>("originY");
export const crowd_baseX = offsetof<Crowd>("baseX");
export const crowd_baseY = offsetof<Crowd>("baseY");
export const crowd_pitchX = offsetof<Crowd>("pitchX");
export const crowd_pitchY = offsetof<Crowd>("pitchY");
export const crowd_extent = offsetof<Crowd>("extent");
export const crowd_diagonalCost = offsetof<Crowd>("diagonalCost");
export const crowd_travelled = offsetof<Crowd>("travelled");
export const crowd_speed = offsetof<Crowd>("speed");
export const crowd_stepLength = offsetof<Crowd>("stepLength");
export const crowd_startX = offsetof<Crowd>("startX");
export const crowd_startY = offsetof<Crowd>("startY");
export const crowd_from = offsetof<Crowd>("from");
export const crowd_to = offsetof<Crowd>("to");
export const crowd_ids = offsetof<Crowd>("ids");
export const crowd_legId = offsetof<Crowd>("legId");
export const crowd_stepState = offsetof<Crowd>("stepState");
export const crowd_x = offsetof<Crowd>("x");
export const crowd_y = offsetof<Crowd>("y");
export const crowd_lengthAfterStep = offsetof<Crowd>("lengthAfterStep");
export const crowd_listed = offsetof<Crowd>("listed");
