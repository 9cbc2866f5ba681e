// The tests run much code, each part of it briefly. Node 20, which has no middle tier, then spends as long optimising
// the code as running it, so these flags make it wait longer and inline less. Other versions have other flags.

import { setFlagsFromString } from "node:v8";

if (process.versions.node.startsWith("20.")) {
  setFlagsFromString("--interrupt-budget=1500000 --max-inlined-bytecode-size-cumulative=150 --no-flush-bytecode");
}
