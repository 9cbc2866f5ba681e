import Phaser from "phaser";
import { Defense } from "./defense.js";

export const game = new Phaser.Game({
  width: 960,
  height: 592,
  backgroundColor: "#18241d",
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Defense,
});
