import { steerers } from "../../field/steerer.js";
import { FieldSteerer } from "./field-steerer.js";

export { createHorde } from "./horde.js";
export type { Horde, HordeAgents } from "./types.js";

/**
 * Gives every field, on every backend, its `steer` and `moveAgents`. Call it once, before either is used.
 *
 * @deprecated Use `createHorde`, which needs no such call.
 */
export function enableSteering(): void {
  steerers.create = (grid, field) => new FieldSteerer(grid, field);
}
