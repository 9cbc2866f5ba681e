import Phaser from "phaser";
import { Defense } from "./defense.js";
import { onSaveElsewhere } from "./save.js";

export const game = new Phaser.Game({
  parent: "map",
  width: 960,
  height: 528,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: Defense,
});

// A tab that has fallen behind takes up the newer game, or it would save its own over it.
onSaveElsewhere(() => game.scene.getScenes()[0]?.scene.restart({}));
