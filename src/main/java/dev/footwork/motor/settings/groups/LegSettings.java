package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Condition;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;

/** What carries the body over the feet. */
public final class LegSettings {
    static final SettingGroup GROUP = new SettingGroup("legs", "Legs");

    public static final ChoiceSetting<Model> MODEL = GROUP.declare("model", "Model")
            .prominent()
            .feel("Rigid legs stop a fall at once. Spring legs sink into a landing and smooth out stairs. A "
                    + "crouch jump always uses spring legs.")
            .byDefault(Model.RIGID);

    private static final Condition SPRUNG = MODEL.is(Model.SPRING).or(JumpSettings.CROUCHES);

    public static final NumberSetting STIFFNESS = GROUP.declare("stiffness", "Stiffness")
            .prominent()
            .feel("How hard the legs push back for each metre that they are pressed in. Stiffer legs react faster "
                    + "and dip less.")
            .when(SPRUNG)
            .legal(1, 50_000)
            .slider(30, 1600)
            .byDefault(200, Unit.PER_SECOND_SQUARED);

    public static final NumberSetting DAMPING = GROUP.declare("damping", "Damping")
            .prominent()
            .feel("How quickly the legs absorb motion. With too little the character bounces, and with too much "
                    + "it is slow to stand up again.")
            .when(SPRUNG)
            .legal(0, 1000)
            .slider(0, 80)
            .byDefault(22, Unit.PER_SECOND);

    public static final NumberSetting TRAVEL = GROUP.declare("travel", "Travel")
            .feel("How far the legs can be pressed in before they stop dead.")
            .when(SPRUNG)
            .legal(0.01, 3)
            .slider(0.1, 1.2)
            .byDefault(0.8, Unit.METRES);

    private LegSettings() {}

    /** Whether the character has spring legs. A crouch jump always gives it them, whatever the legs' model is. */
    public static boolean areSprung(Settings settings) {
        return SPRUNG.holdsFor(settings);
    }

    /** Whether the legs give. */
    public enum Model {
        RIGID,
        SPRING
    }
}
