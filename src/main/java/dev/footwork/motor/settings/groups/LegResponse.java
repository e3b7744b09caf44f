package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Dial;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;

/**
 * The spring legs as frequency and damping ratio. With w = sqrt(stiffness), the frequency is w / 2 pi and the ratio is
 * damping / 2 w. Turning one leaves the other as it is.
 */
public enum LegResponse implements Dial {
    FREQUENCY(
            "Frequency",
            Unit.HERTZ,
            new Range(0.9, 6.4),
            "How many times a second the legs would bob if they had no damping. Changing this sets the "
                    + "stiffness and keeps the damping ratio."),
    DAMPING_RATIO(
            "Damping ratio",
            Unit.NONE,
            new Range(0, 2),
            "Below 1 the legs overshoot, at 1 they settle fastest, and above 1 they return slowly. Changing "
                    + "this sets the damping.");

    /** This many digits let a dial read back the value that it was set to, and still keep the file readable. */
    private static final int DIGITS = 6;

    private final String label;
    private final Unit unit;
    private final Range slider;
    private final String feel;

    LegResponse(String label, Unit unit, Range slider, String feel) {
        this.label = label;
        this.unit = unit;
        this.slider = slider;
        this.feel = feel;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String feel() {
        return feel;
    }

    @Override
    public Unit unit() {
        return unit;
    }

    @Override
    public Range slider() {
        return slider;
    }

    @Override
    public double read(Settings settings) {
        double angular = Math.sqrt(settings.get(LegSettings.STIFFNESS));
        return this == FREQUENCY ? angular / (2 * Math.PI) : settings.get(LegSettings.DAMPING) / (2 * angular);
    }

    @Override
    public Settings turn(Settings settings, double value) {
        if (this == DAMPING_RATIO) {
            return set(settings, LegSettings.DAMPING, 2 * value * Math.sqrt(settings.get(LegSettings.STIFFNESS)));
        }
        double angular = 2 * Math.PI * value;
        return DAMPING_RATIO.turn(
                set(settings, LegSettings.STIFFNESS, angular * angular), DAMPING_RATIO.read(settings));
    }

    @Override
    public double check(Settings settings, String text) throws InvalidSettingException {
        double value = Decimals.parse(label, text);
        NumberSetting source = this == FREQUENCY ? LegSettings.STIFFNESS : LegSettings.DAMPING;
        double least = read(settings.with(source, source.legal().min()));
        double greatest = read(settings.with(source, source.legal().max()));
        if (value < least || value > greatest) {
            throw new InvalidSettingException("%s is %s, but it must be from %s to %s."
                    .formatted(
                            label,
                            text.strip(),
                            Decimals.fixed(Math.ceil(100 * least) / 100, 2),
                            Decimals.fixed(Math.floor(100 * greatest) / 100, 2)));
        }
        return value;
    }

    private static Settings set(Settings settings, NumberSetting setting, double value) {
        return settings.with(setting, setting.legal().clamp(Decimals.round(value, DIGITS)));
    }
}
