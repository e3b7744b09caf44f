package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;
import java.util.EnumSet;

/** How the jump and walk rules learn that they are on the ground. */
public final class GroundSettings {
    static final SettingGroup GROUP = new SettingGroup("ground", "Ground probe");

    public static final ChoiceSetting<Probe> PROBE = GROUP.declare("probe", "Probe")
            .prominent()
            .feel("Contact is the truth. Cast and overlap reach below the feet as engines' scripts do, and report "
                    + "ground a little early and late.")
            .byDefault(Probe.CONTACT);

    public static final NumberSetting PROBE_REACH = GROUP.declare("probeReach", "Reach")
            .prominent()
            .feel("How far under the feet still counts as ground. More forgives bumps and allows jumps from mid-air.")
            .when(PROBE.isAnyOf(EnumSet.of(Probe.CAST, Probe.OVERLAP)))
            .legal(0, 2)
            .slider(0, 0.5)
            .byDefault(0.14, Unit.METRES);

    public static final NumberSetting PROBE_RADIUS = GROUP.declare("probeRadius", "Radius")
            .feel("The size of the probe's sphere. One wider than the body takes walls for ground.")
            .when(PROBE.is(Probe.OVERLAP))
            .legal(0.01, 5)
            .slider(0.05, 0.8)
            .byDefault(0.28, Unit.METRES);

    public static final NumberSetting STICK_SPEED = GROUP.declare("stickSpeed", "Stick speed")
            .feel("The speed of any descent while the probe reports ground. It presses the feet on to slopes, and "
                    + "brakes the end of a fall.")
            .when(PROBE.is(Probe.OVERLAP))
            .legal(0, 100)
            .slider(0, 10)
            .byDefault(2, Unit.SPEED);

    private GroundSettings() {}

    /** The test for ground. */
    public enum Probe {
        CONTACT,
        CAST,
        OVERLAP
    }
}
