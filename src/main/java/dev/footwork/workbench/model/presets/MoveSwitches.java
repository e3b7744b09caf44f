package dev.footwork.workbench.model.presets;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.replay.Side;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns moves on and off. A move that comes back on has the value that it last had in that preset. */
public final class MoveSwitches {
    /** One move of one preset, whichever side that preset is on. */
    private record Place(Object lineage, MoveSwitch move) {}

    private final PresetEditor presets;
    private final Map<Place, Double> lastValues = new HashMap<>();

    public MoveSwitches(PresetEditor presets) {
        this.presets = presets;
        presets.slotsProperty().subscribe(slots -> slots.stream().forEach(this::remember));
    }

    /** Switches the move for these sides, as one step. */
    public void turn(MoveSwitch move, List<Side> sides, boolean on) {
        presets.editEach(sides, side -> turned(move, side, on));
    }

    private Settings turned(MoveSwitch move, Side side, boolean on) {
        Slot slot = presets.slot(side);
        Settings settings = slot.preset().settings();
        Double last = lastValues.get(new Place(slot.lineage(), move));
        return on && last != null ? settings.with(move.setting(), last) : move.turn(settings, on);
    }

    private void remember(Slot slot) {
        Settings settings = slot.preset().settings();
        MoveSwitch.ALL.stream()
                .filter(move -> move.isOn(settings))
                .forEach(move -> lastValues.put(new Place(slot.lineage(), move), settings.get(move.setting())));
    }
}
