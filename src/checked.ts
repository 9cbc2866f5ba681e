import { checkedKernels } from "../bindings/checked.js";
import { createPathing, type Pathing } from "./pathing.js";

/** The wasm backend with the kernels' assertions on: the same results, slower. A failed one throws, naming its line. */
export const checked: Pathing = /* @__PURE__ */ createPathing(checkedKernels, "wasm");
