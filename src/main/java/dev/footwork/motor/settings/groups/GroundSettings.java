package dev.footwork.motor.settings.groups;

import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.SettingGroup;
import dev.footwork.motor.settings.Unit;
import java.util.EnumSet;

/** How the jump and walk rules learn that they are on the ground. */
public final class GroundSettings {
    static final SettingGroup GROUP = new SettingGroup("ground", "Ground check");

    public static final ChoiceSetting<Probe> PROBE = GROUP.declare("probe", "Method")
            .prominent()
            .feel("Chooses how the character tells that it is on the ground. Contact means really touching it. "
                    + "Cast and overlap look below the feet, as many game scripts do, so they report ground a little "
                    + "before landing and a little after take-off.")
            .byDefault(Probe.CONTACT);

    public static final NumberSetting PROBE_REACH = GROUP.declare("probeReach", "Distance")
            .prominent()
            .feel("How far below the feet the ground check looks. A longer distance forgives bumps, but lets the "
                    + "player jump from just above the ground.")
            .when(PROBE.isAnyOf(EnumSet.of(Probe.CAST, Probe.OVERLAP)))
            .legal(0, 2)
            .slider(0, 0.5)
            .byDefault(0.14, Unit.METRES);

    public static final NumberSetting PROBE_RADIUS = GROUP.declare("probeRadius", "Radius")
            .feel("The radius of the sphere that the ground check uses. If it is wider than the body, walls are "
                    + "mistaken for ground.")
            .when(PROBE.is(Probe.OVERLAP))
            .legal(0.01, 5)
            .slider(0.05, 0.8)
            .byDefault(0.28, Unit.METRES);

    public static final NumberSetting STICK_SPEED = GROUP.declare("stickSpeed", "Stick speed")
            .feel("The speed at which the character moves down while the ground check reports ground. It keeps "
                    + "the feet on slopes, and also brakes the end of a fall.")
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
