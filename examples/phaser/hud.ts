import type Phaser from "phaser";

const FONT = { fontFamily: "system-ui, sans-serif", fontSize: 16, color: "#f4f1e4" };

/** The bar under the map: two lines of text, and a button for each action. */
export function addHud(scene: Phaser.Scene, top: number, actions: Record<string, () => void>) {
  const left = scene.scale.width - 112 * Object.keys(actions).length;
  Object.entries(actions).forEach(([label, action], index) => {
    scene.add
      .text(left + 112 * index, top + 14, label, { ...FONT, align: "center", fixedWidth: 102, padding: { y: 9 } })
      .setBackgroundColor("#3f6fc4")
      .setInteractive({ useHandCursor: true })
      .on("pointerdown", (pointer: Phaser.Input.Pointer) => pointer.button === 0 && action());
  });
  return {
    status: scene.add.text(14, top + 9, "", { ...FONT, fontSize: 19, fontStyle: "bold", color: "#ffd65c" }),
    hint: scene.add.text(14, top + 36, "", FONT),
  };
}
