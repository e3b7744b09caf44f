package dev.footwork.workbench.charts;

import dev.footwork.files.GameTrace;
import dev.footwork.workbench.model.link.Gap;
import dev.footwork.workbench.style.Views;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Line;

/** Names the game's line in the charts, and says how far it strays. It takes no room while there is none. */
final class GameLegend extends HBox {
    static final double PIXELS = 18;
    private static final double DASHES_PIXELS = 25;

    GameLegend(ObservableValue<Optional<GameTrace>> trace, ObservableValue<Optional<Gap>> gap) {
        Line dashes = new Line(0, 0, DASHES_PIXELS, 0);
        dashes.getStyleClass().add("game-dashes");
        Label words = Views.label("", "game-gap");
        words.textProperty().bind(gap.map(widest -> widest.map(Gap::sentence).orElse("")));
        getStyleClass().add("game-legend");
        setMinHeight(PIXELS);
        getChildren().addAll(dashes, Views.label("Game", "game-name"), words);
        trace.subscribe(shown -> Views.show(this, shown.isPresent()));
    }
}
