package dev.footwork.motor.moves;

import static org.assertj.core.api.Assertions.within;

import dev.footwork.motor.settings.Settings;
import dev.footwork.testing.Puppet;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import org.assertj.core.data.Offset;
import org.joml.Vector3d;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A move's rules, tried at several tick rates. Input changes only at whole tenths of a second, which all of the rates
 * share. The defaults give a gravity of 20 m/s², a jump of 1.2 m, a walk of 5 m/s and a body 0.32 m round.
 */
@ParameterizedClass
@ValueSource(ints = {10, 30, 60, 240, 1000})
abstract class AtAnyRate {
    static final double GRAVITY = 20;
    static final double RADIUS = 0.32;
    static final double APEX = 1.2;
    static final double RISE_SECONDS = Math.sqrt(2 * APEX / GRAVITY);

    static final Offset<Double> EXACTLY = within(1e-6);
    static final Offset<Double> A_MILLIMETRE = within(1e-3);

    @Parameter
    int rate;

    /** The settings that turn the move on. */
    abstract String move();

    Settings settings(String... changes) {
        return Tuning.change(Tuning.of("timing.tickRate=" + rate, move()), changes);
    }

    Puppet on(Scenery scenery, String... changes) {
        return new Puppet(settings(changes), scenery);
    }

    /** At rest in the air, so many metres over the origin. */
    Puppet droppedFrom(double height, Scenery scenery, String... changes) {
        return new Puppet(settings(changes), scenery.build(), new Vector3d(0, height, 0));
    }
}
