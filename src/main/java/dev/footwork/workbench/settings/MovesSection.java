package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.MoveSettings;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;
import java.util.ArrayList;
import java.util.List;

/** A switch for each move, with the move's settings under it while it is on. */
final class MovesSection extends Section {
    private record Fold(MoveSwitch move, MoveRow title, RowList rows) {}

    private final SettingsPanelModel model;
    private final List<Fold> folds = new ArrayList<>();

    MovesSection(SettingsPanelModel model, Notices notices) {
        super("moves", "Moves");
        this.model = model;
        for (MoveSwitch move : MoveSwitch.ALL) {
            RowList rows = new RowList(move.title(), MoveSettings.of(move), model, notices);
            rows.node.getStyleClass().add("move-rows");
            MoveRow title = new MoveRow(move, rows.more, model, notices);
            folds.add(new Fold(move, title, rows));
            node.getChildren().addAll(title.node, rows.node);
        }
    }

    @Override
    void refresh() {
        for (Fold fold : folds) {
            if (!model.draggingProperty().get()) {
                Views.show(fold.title().node, model.isOffered(fold.move()));
            }
            fold.title().refresh();
            fold.rows().refresh();
        }
        Views.show(node, folds.stream().anyMatch(fold -> fold.title().node.isVisible()));
    }
}
