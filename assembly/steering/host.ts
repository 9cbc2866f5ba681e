/** What bindings/steering.ts gives each instance of the module, which serves one field. */

import { Topology } from "../layers/steps";

// The grid, as Plane in src/core/geometry.ts has it, and where that lies in the world.
export declare const WIDTH: i32;
export declare const HEIGHT: i32;
export declare const TOPOLOGY: Topology;
export declare const FIRST_X: f64;
export declare const FIRST_Y: f64;
export declare const PITCH_X: f64;
export declare const PITCH_Y: f64;
export declare const SHIFT_X: f64;
export declare const SHIFT_Y: f64;
export declare const ORIGIN_X: f64;
export declare const ORIGIN_Y: f64;
export declare const CELL_SIZE: f64;
/** From the centre of a body's cell to its middle, along both axes, in world units. */
export declare const MIDDLE: f64;

/** The address of this instance's own room, which is all 0 at first. layout.ts divides it. */
export declare const ROOM: usize;

// The field is in another memory, so it is read through the main module, which runs there. FIELD is its address.
export declare const FIELD: usize;
export declare function next(field: usize, cell: i32): i32;
export declare function distanceAt(field: usize, cell: i32): f64;
export declare function costAt(field: usize, cell: i32): i32;
export declare function crossingCost(field: usize, cell: i32): i32;
export declare function bodyFits(field: usize, cell: i32): bool;
export declare function traceLine(field: usize, from: i32, target: i32, limit: i32): i32;

/** From a wall or off the grid. This is src/extras/steering/way-back.ts, which both backends share. */
export declare function cellToRegain(x: f64, y: f64, cell: i32): i32;
