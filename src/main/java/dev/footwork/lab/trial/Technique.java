package dev.footwork.lab.trial;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.JumpSettings;

/** How a player goes at a jump. The button is always held. */
public record Technique(Pace pace, AirJumps airJumps) {
    /** When the air jumps are spent. */
    public enum AirJumps {
        UNUSED,
        /** Each arc makes an equal share of the rise that is left, which keeps the body in the air longest. */
        FOR_DISTANCE,
        /** Each at the top of the one before. */
        FOR_HEIGHT
    }

    public static Technique single(Pace pace) {
        return new Technique(pace, AirJumps.UNUSED);
    }

    public int airJumpsOf(Settings settings) {
        return airJumps == AirJumps.UNUSED
                ? 0
                : settings.get(JumpSettings.AIR_JUMPS).intValue();
    }
}
