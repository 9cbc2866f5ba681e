/**
 * The imports that bindings/steering.ts gives each instance of the steering module. An instance is for one grid and body,
 * and can follow any field of those in its arena.
 */

import { Topology } from "../../src/constants/wasm-layout";

// The grid, as Geometry in src/core/geometry.ts has it, and where the grid lies in the world.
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
export declare const BODY_SIZE: i32;
/** The middle of a body is this far from the centre of its cell, along both axes, in world units. */
export declare const BODY_OFFSET: f64;

/** The address of this instance's own data, which layout.ts divides. */
export declare const INSTANCE_DATA: usize;

// A field is in an arena's memory, so it is read through the main module, by its address there: see arena/.
export declare function next(field: usize, cell: i32): i32;
export declare function ordinaryNext(field: usize, cell: i32): i32;
export declare function endsWalk(field: usize, cell: i32): bool;
export declare function distanceAt(field: usize, cell: i32): f64;
export declare function costAt(field: usize, cell: i32): i32;
export declare function crossingCost(field: usize, cell: i32): i32;
export declare function bodyFits(field: usize, cell: i32): bool;
export declare function fencedSides(field: usize, cell: i32): i32;
export declare function traceLine(field: usize, from: i32, to: i32, limit: i32): i32;

/** The cell to head for from a wall or from off the grid, by src/extras/steering/free-cell-finder.ts. */
export declare function nearestFreeCell(field: usize, stopsAtTowers: bool, x: f64, y: f64, cell: i32): i32;
