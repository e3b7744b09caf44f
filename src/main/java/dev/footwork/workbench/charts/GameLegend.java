package dev.footwork.workbench.charts;

import dev.footwork.files.GameTrace;
import dev.footwork.workbench.model.fit.Fits;
import dev.footwork.workbench.model.link.Gap;
import dev.footwork.workbench.style.Views;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;

/**
 * Names the dashed line in the charts. For a game's it says how far that strays, and for any other recording's it
 * offers a fit. It takes no room while there is none.
 */
public final class GameLegend extends VBox {
    private static final double GAME_PIXELS = 18;
    private static final double DASHES_PIXELS = 25;

    public GameLegend(ObservableValue<Optional<GameTrace>> trace, ObservableValue<Optional<Gap>> gap, Fits fits) {
        Label words = Views.label("", "game-gap");
        words.textProperty().bind(gap.map(widest -> widest.map(Gap::sentence).orElse("")));
        HBox game = new HBox(dashes(), Views.label("Game", "game-name"), words);
        game.getStyleClass().add("game-legend");
        game.setMinHeight(GAME_PIXELS);
        FitBar fit = new FitBar(fits);
        getChildren().addAll(game, fit);
        Runnable follow = () -> {
            boolean isDrawn = trace.getValue().isPresent();
            boolean isToFit = fits.shownProperty().get().isPresent();
            Views.show(game, isDrawn && !isToFit);
            Views.show(fit, isDrawn && isToFit);
            setMinHeight(isDrawn ? (isToFit ? fit : game).getMinHeight() : 0);
        };
        trace.subscribe(follow);
        fits.shownProperty().subscribe(follow);
        follow.run();
    }

    static Line dashes() {
        Line dashes = new Line(0, 0, DASHES_PIXELS, 0);
        dashes.getStyleClass().add("game-dashes");
        return dashes;
    }
}
