package dev.footwork.workbench.shelf;

import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.style.Views;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;

/** A small A and a small B, which give something to that side and are lit while the side has it. */
final class SideButtons extends HBox {
    private final Sides<ToggleButton> buttons;
    private final Predicate<Side> has;

    SideButtons(String what, Consumer<Side> give, Predicate<Side> has) {
        this.has = has;
        getStyleClass().add("side-buttons");
        buttons = Sides.of(side -> button(side, "Play " + what + " as " + side, give));
        getChildren().addAll(buttons.a(), buttons.b());
        refresh();
    }

    void refresh() {
        buttons.forEach((side, button) -> button.setSelected(has.test(side)));
    }

    private ToggleButton button(Side side, String help, Consumer<Side> give) {
        ToggleButton button = Views.tint(new ToggleButton(side.name()), side);
        button.getStyleClass().add("as-" + side);
        button.setMinWidth(USE_PREF_SIZE);
        Views.explain(button, help);
        button.setOnAction(event -> {
            give.accept(side);
            refresh();
        });
        return button;
    }
}
