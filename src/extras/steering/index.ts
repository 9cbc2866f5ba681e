import { steerers } from "../../field/steerer.js";
import { FieldSteerer } from "./field-steerer.js";

/** Gives every field, on every backend, its `steer` and `moveAgents`. Call it once, before either is used. */
export function enableSteering(): void {
  steerers.create = (grid, field) => new FieldSteerer(grid, field);
}
