import Phaser from "phaser";
import { Defense } from "./defense.js";

export const game = new Phaser.Game({
  parent: "map",
  width: 960,
  height: 528,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Defense,
});

// Another tab has saved, or may have while this page was left and then brought back.
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => game.scene.getScenes<Defense[]>()[0]?.catchUp());
}
