package dev.footwork.workbench.bars;

import dev.footwork.workbench.model.view.LevelTools;
import dev.footwork.workbench.style.Views;
import javafx.scene.layout.HBox;

/** The strip over the views that holds one tool's controls. */
final class ToolStrip {
    private ToolStrip() {}

    /** It shows while the tool is in hand. It is filled when that first happens, which spares the window's start. */
    static void follow(HBox strip, LevelTools tools, LevelTools.Tool tool, Runnable fill) {
        strip.getStyleClass().addAll("area-header", "block-bar");
        tools.toolProperty().map(tool::equals).subscribe(inHand -> {
            if (inHand && strip.getChildren().isEmpty()) {
                fill.run();
            }
            Views.show(strip, inHand);
        });
    }
}
