export { createHorde } from "./horde.js";
export type { Horde, HordeAgents, HordeMove } from "./types.js";
