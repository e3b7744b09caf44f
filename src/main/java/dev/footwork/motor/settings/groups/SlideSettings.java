package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Condition;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;

/** What happens on ground too steep to stand on. */
public final class SlideSettings {
    static final SettingGroup GROUP = new SettingGroup("slide", "Slide");

    public static final ChoiceSetting<Model> MODEL = GROUP.declare("model", "Model")
            .prominent()
            .feel("Chooses what happens on ground that is too steep to stand on. Gravity lets the character fall "
                    + "along the slope. Steered slides down at a steady speed that the stick can change.")
            .byDefault(Model.GRAVITY);

    static final Condition STEERED = MODEL.is(Model.STEERED);

    public static final NumberSetting SPEED_CONTROL = GROUP.declare("speedControl", "Speed control")
            .prominent()
            .feel("How much the stick can speed up or slow down a slide.")
            .when(STEERED)
            .legal(0, 1)
            .byDefault(0.4, Unit.NONE);

    public static final NumberSetting SIDE_CONTROL = GROUP.declare("sideControl", "Side control")
            .prominent()
            .feel("How much the stick can steer a slide sideways.")
            .when(STEERED)
            .legal(0, 5)
            .slider(0, 2)
            .byDefault(1, Unit.NONE);

    private SlideSettings() {}

    /** The rule for sliding. */
    public enum Model {
        GRAVITY,
        STEERED
    }
}
