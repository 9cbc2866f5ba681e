import * as mazefield from "mazefield";
import { playScenario } from "./scenario.js";

postMessage(playScenario(mazefield, mazefield.pathing));
