package dev.footwork.motor.walk;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.WalkSettings;

/** A rule that turns the stick into velocity. It comes in two forms, one for each kind of integration. */
public interface WalkModel {
    /** Changes the velocity once, for a whole tick, as an engine's script does. */
    void step(Stride stride, double seconds);

    /** Changes the velocity and sets the travel as the same rule would with infinitely short ticks. */
    void integrate(Stride stride, double seconds);

    /** Whether the rule itself says what happens on steep ground. */
    default boolean handlesSteepGround() {
        return false;
    }

    /** Whether a change of slope in a stepped tick leaves the level velocity as it is, and not the speed. */
    default boolean keepsLevelVelocity() {
        return false;
    }

    /** Whether a stepped flight that rises by its mean velocity also crosses by it, and not by the new one. */
    default boolean fliesByMeanVelocity() {
        return false;
    }

    static WalkModel of(Settings settings) {
        return switch (settings.get(WalkSettings.MODEL)) {
            case APPROACH -> new ApproachWalk(settings);
            case SMOOTHED -> new SmoothedWalk(settings);
            case FORCE -> new ForceWalk(settings);
            case DRAG -> new DragWalk(settings);
            case QUAKE -> new QuakeWalk(settings);
            case UNREAL -> new UnrealWalk(settings);
        };
    }
}
