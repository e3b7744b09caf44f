package dev.footwork.engines;

import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.FlagSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The settings that a character's fields stand for. */
final class RigReading {
    /** No character is meant to be played at a scale outside these, and dividing by one would lose its digits. */
    private static final double LEAST_SCALE = 1e-6;

    private static final double MOST_SCALE = 1e6;

    final CapsuleFrame frame;
    final Settings settings;

    private final Rig rig;
    private final List<String> notes;

    RigReading(Rig rig) throws BadInputException {
        this.rig = rig;
        notes = new ArrayList<>(rig.notes());
        frame = readFrame();
        Settings read = StarterField.stock(rig.script());
        for (StarterField field : StarterField.of(rig.script())) {
            read = with(read, field);
        }
        settings = read;
        noteMissing();
    }

    /** What was assumed or passed over, a sentence each. */
    List<String> notes() {
        return List.copyOf(notes);
    }

    private CapsuleFrame readFrame() throws BadInputException {
        double wide = rig.scales().wide();
        double tall = rig.scales().tall();
        double centre = number(StarterField.CENTRE);
        if (!(Math.min(wide, tall) >= LEAST_SCALE && Math.max(wide, tall) <= MOST_SCALE)) {
            notes.add("m_LocalScale leaves the capsule no usable size, so a scale of 1 is assumed.");
            return new CapsuleFrame(1, 1, centre);
        }
        if (wide != 1 || tall != 1) {
            notes.add("m_LocalScale multiplies the capsule's height by %s and its radius by %s."
                    .formatted(StarterField.spell(tall), StarterField.spell(wide)));
        }
        return new CapsuleFrame(wide, tall, centre);
    }

    private Settings with(Settings read, StarterField field) throws BadInputException {
        double number = number(field);
        Setting<?> setting = field.setting().orElse(null);
        if (setting instanceof FlagSetting flag) {
            return read.with(flag, number != 0);
        }
        if (setting instanceof NumberSetting ranged) {
            return read.with(ranged, withinRange(field, ranged, field.toSetting(number, read, frame)));
        }
        return read;
    }

    /** As the file has it, or else as the stock prefab does. */
    private double number(StarterField field) throws BadInputException {
        Rig.Value value = rig.values().get(field);
        if (value == null) {
            return field.valueIn(StarterField.stock(rig.script()), CapsuleFrame.STOCK);
        }
        if (field == StarterField.GRAVITY && value.number() >= 0) {
            throw value.file()
                    .complaint(
                            value.node().start(),
                            value.key() + " is " + value.node().text()
                                    + ", but Starter Assets needs it below 0. Write it with a minus.");
        }
        return value.number();
    }

    /** Unity allows ends that we do not, such as a slope limit of 90. The file keeps those unless they are changed. */
    private double withinRange(StarterField field, NumberSetting setting, double wanted) throws BadInputException {
        double nearest = setting.legal().clamp(wanted);
        if (!setting.accepts(wanted)) {
            Rig.Value value = rig.values().get(field);
            notes.add("%s is %s, beyond the range of %s, so that is %s here."
                    .formatted(
                            value == null ? field.key : value.key(),
                            value == null
                                    ? StarterField.spell(number(field))
                                    : value.node().text(),
                            setting.key(),
                            setting.format(nearest)));
        }
        return nearest;
    }

    private void noteMissing() {
        String missing = StarterField.of(rig.script()).stream()
                .filter(field -> !rig.values().containsKey(field))
                .map(field -> field.key)
                .collect(Collectors.joining(", "));
        if (!missing.isEmpty()) {
            notes.add("These fields are not in the file, so their stock values are assumed: " + missing + ".");
        }
    }
}
