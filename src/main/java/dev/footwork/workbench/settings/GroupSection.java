package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.style.Views;

/** One group's settings. */
final class GroupSection extends Section {
    private final RowList rows;

    GroupSection(SettingGroup group, SettingsPanelModel model, Notices notices) {
        super(group.key(), group.title());
        rows = new RowList(group.key(), group.settings(), model, notices);
        header.getChildren().add(rows.more);
        node.getChildren().add(rows.node);
    }

    @Override
    void refresh() {
        rows.refresh();
        Views.show(node, rows.node.isVisible());
    }
}
