package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** Which way the figure faces. */
public final class TurnSettings {
    static final SettingGroup GROUP = new SettingGroup("turn", "Turn");

    public static final ChoiceSetting<Model> MODEL = GROUP.declare("model", "Model")
            .prominent()
            .feel("Look faces where the camera looks, so the character strafes. Smooth damp eases toward the "
                    + "direction of travel. Blend starts each turn more sharply, and turns only on the ground. "
                    + "Steady turns at one rate while the stick is pushed.")
            .byDefault(Model.SMOOTH_DAMP);

    public static final NumberSetting SMOOTH_TIME = GROUP.declare("smoothTime", "Smooth time")
            .prominent()
            .feel("Roughly how long a turn takes. A longer time looks more graceful but feels less direct.")
            .when(MODEL.is(Model.SMOOTH_DAMP))
            .legal(0.001, 5)
            .slider(0.01, 0.6)
            .byDefault(0.12, Unit.SECONDS);

    public static final NumberSetting SMOOTHING = GROUP.declare("smoothing", "Smoothing")
            .prominent()
            .feel("The fraction of a turn that is still left after each fiftieth of a second. A higher value "
                    + "turns more slowly.")
            .when(MODEL.is(Model.BLEND))
            .legal(0, 0.999)
            .slider(0, 0.98)
            .byDefault(0.8, Unit.NONE);

    public static final NumberSetting RATE = GROUP.declare("rate", "Rate")
            .prominent()
            .feel("How fast the character turns. A half turn takes twice as long as a right angle.")
            .when(MODEL.is(Model.STEADY))
            .legal(1, 100_000)
            .slider(90, 1440)
            .byDefault(500, Unit.DEGREES_PER_SECOND);

    private TurnSettings() {}

    /** The rule for facing. */
    public enum Model {
        LOOK,
        SMOOTH_DAMP,
        BLEND,
        STEADY
    }
}
