export { createHorde } from "./horde.js";
export type { Horde, HordeAgents } from "./types.js";
