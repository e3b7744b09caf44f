package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.Destination;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Chooses where the edited sides' presets are meant to end up. */
final class TargetRow extends HBox {
    private static final String ANYWHERE = "None: any setting";

    private final SettingsPanelModel model;
    private final MenuButton chooser = new MenuButton();

    TargetRow(SettingsPanelModel model) {
        this.model = model;
        List<Optional<Destination>> choices = Stream.concat(
                        Stream.of(Optional.<Destination>empty()),
                        Stream.of(Destination.values()).map(Optional::of))
                .toList();
        Views.offer(
                chooser,
                choices,
                TargetRow::label,
                target -> model.presets().aim(model.scopeProperty().get().sides(), target));
        chooser.setId("target");
        chooser.setAccessibleText("Target");
        chooser.setMaxWidth(Double.MAX_VALUE);
        setHgrow(chooser, Priority.ALWAYS);
        Label title = Views.label("Target", "section-title");
        title.setMinWidth(USE_PREF_SIZE);
        Views.explain(
                title,
                "Where the preset is meant to end up. What that cannot hold is struck"
                        + " through, and a solve leaves it alone.");
        getStyleClass().addAll("section", "setting-row", "target-row");
        getChildren().addAll(title, chooser);
    }

    void refresh() {
        List<Side> sides = model.scopeProperty().get().sides();
        List<Side> aimed =
                sides.stream().filter(side -> targetOf(side).isPresent()).toList();
        chooser.setText(
                sides.stream().map(this::targetOf).distinct().count() == 1
                        ? label(targetOf(sides.get(0)))
                        : aimed.stream()
                                .map(side -> side + ": " + label(targetOf(side)))
                                .collect(Collectors.joining("   ")));
    }

    private Optional<Destination> targetOf(Side side) {
        return model.presets().slot(side).preset().target();
    }

    private static String label(Optional<Destination> target) {
        return target.map(Destination::label).orElse(ANYWHERE);
    }
}
