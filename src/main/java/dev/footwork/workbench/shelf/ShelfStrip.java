package dev.footwork.workbench.shelf;

import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.shelf.JumpCurves;
import dev.footwork.workbench.model.shelf.Shelf;
import dev.footwork.workbench.style.Views;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** The shelf as one row: a card for each variation, and then the blend. It takes no room while it is empty. */
public final class ShelfStrip extends HBox {
    private static final Range WHOLE_WAY = new Range(0, 1);

    private final Shelf shelf;
    private final JumpCurves curves;
    private final VariationActions actions;
    private final Supplier<Side> leader;
    private final HBox row = new HBox();
    private final ScrollPane scroller = new ScrollPane(row);

    /** A card lasts as long as its variation, so that it keeps the focus when another comes or goes. */
    private final Map<Preset, VariationCard> cards = new HashMap<>();

    public ShelfStrip(
            PresetEditor presets, JumpCurves curves, VariationActions actions, Supplier<Side> leader, BlendPane blend) {
        this.curves = curves;
        this.actions = actions;
        this.leader = leader;
        shelf = actions.shelf();
        setId("shelf");
        row.getStyleClass().add("variations");
        row.setOnScroll(this::turnWheel);
        scroller.setFitToHeight(true);
        scroller.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        HBox.setHgrow(scroller, Priority.ALWAYS);
        getChildren().addAll(scroller, blend);
        shelf.variationsProperty().subscribe(this::show);
        presets.slotsProperty().subscribe(() -> cards.values().forEach(VariationCard::refresh));
        presets.settingsProperty().subscribe(this::followFlip);
    }

    private void followFlip(Sides<Settings> old, Sides<Settings> now) {
        now.forEach((side, settings) -> {
            if (!settings.equals(old.get(side))) {
                shelf.find(settings).ifPresent(this::scrollTo);
            }
        });
    }

    private void show(List<Preset> variations) {
        Views.show(this, !variations.isEmpty());
        curves.request(variations);
        cards.keySet().retainAll(variations);
        row.getChildren().retainAll(cards.values());
        for (int place = 0; place < variations.size(); place++) {
            Preset variation = variations.get(place);
            if (!cards.containsKey(variation)) {
                VariationCard card = new VariationCard(variation, curves, actions, leader);
                cards.put(variation, card);
                row.getChildren().add(place, card);
                scrollTo(variation);
            }
        }
    }

    /** Scrolls no further than is needed, so that a card that was clicked stays under the pointer. */
    private void scrollTo(Preset variation) {
        Platform.runLater(() -> Optional.ofNullable(cards.get(variation)).ifPresent(this::reveal));
    }

    /** Most mice have only the one wheel, so it scrolls sideways here. */
    private void turnWheel(ScrollEvent event) {
        if (hiddenWidth() > 0) {
            scroller.setHvalue(WHOLE_WAY.clamp(scroller.getHvalue() - event.getDeltaY() / hiddenWidth()));
        }
    }

    private double hiddenWidth() {
        return row.getWidth() - scroller.getViewportBounds().getWidth();
    }

    private void reveal(VariationCard card) {
        applyCss();
        layout();
        double shown = scroller.getViewportBounds().getWidth();
        double hidden = hiddenWidth();
        if (hidden > 0) {
            Bounds place = card.getBoundsInParent();
            Range inView = new Range((place.getMaxX() - shown) / hidden, place.getMinX() / hidden);
            scroller.setHvalue(WHOLE_WAY.clamp(inView.clamp(scroller.getHvalue())));
        }
    }
}
