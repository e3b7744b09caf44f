package dev.footwork.workbench.model.play;

import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.state.Button;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Knows which buttons do anything with these presets, and says once how to turn on one that does not. */
public final class MoveButtons {
    private final PresetEditor presets;
    private final Notices notices;
    private final Set<Button> explained = EnumSet.noneOf(Button.class);

    public MoveButtons(PresetEditor presets, Notices notices) {
        this.presets = presets;
        this.notices = notices;
    }

    /** Whether either side answers to the button. */
    public boolean works(Button button) {
        return moveOf(button)
                .map(move -> presets.settings().stream().anyMatch(move::isOn))
                .orElse(true);
    }

    /** Whether a button would set a standing character going. Sprint does so only along with the stick. */
    boolean drives(Button button) {
        return (button.actsOnPress() || moveOf(button).isPresent()) && works(button);
    }

    void explainIfOff(Button held) {
        if (!works(held) && explained.add(held)) {
            notices.inform(moveOf(held).orElseThrow().title() + " is off. Turn it on under Moves in the settings.");
        }
    }

    private static Optional<MoveSwitch> moveOf(Button button) {
        return switch (button) {
            case JUMP, SPRINT -> Optional.empty();
            case DASH -> Optional.of(MoveSwitch.DASH);
            case DUCK -> Optional.of(MoveSwitch.DUCK);
        };
    }
}
