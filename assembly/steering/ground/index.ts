/**
 * What steering asks of a field. This is a module of its own that runs in the field's memory, where it writes nothing.
 * The build drops its static data, which would land on the main module's.
 */

export { next } from "../../solve/walker";
export { costAt, crossingCost, distanceAt, fits } from "./cells";
export { look } from "./look";
