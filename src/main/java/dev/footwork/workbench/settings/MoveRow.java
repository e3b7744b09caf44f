package dev.footwork.workbench.settings;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.MoveSettings;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import java.util.List;
import javafx.scene.Node;

/** A move's switch. It needs no reset, and leaves any warning to the row of the move's first setting. */
final class MoveRow extends CheckRow {
    private final MoveSwitch move;
    private final Notices notices;

    MoveRow(MoveSwitch move, Node more, SettingsPanelModel model, Notices notices) {
        super(SettingsPanelModel.Subject.of(move), MoveSettings.howTo(move), model);
        this.move = move;
        this.notices = notices;
        node.setId("move-" + ChoiceSetting.spell(move));
        node.getStyleClass().add("move-row");
        setEditors(box, more);
    }

    @Override
    boolean isOn(Settings settings) {
        return move.isOn(settings);
    }

    @Override
    void turn(boolean on) {
        model.turn(move, on);
        if (on) {
            notices.inform(MoveSettings.howTo(move));
        }
    }

    @Override
    List<String> warnings() {
        return List.of();
    }

    @Override
    Settings reset(Settings settings) {
        return settings;
    }

    @Override
    boolean isAtDefault(Settings settings) {
        return true;
    }
}
