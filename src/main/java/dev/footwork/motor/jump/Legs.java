package dev.footwork.motor.jump;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.TickReport;

/** What carries the body over the feet. */
public interface Legs {
    /** The depth at rest, in metres. */
    double standingDepth();

    /** How hard the spring pushes the body up, in newtons for each kilogram. */
    double springForce(MotorState state);

    /** The same for the damper. It is negative while the body rises. */
    double damperForce(MotorState state);

    /** Fits a state that was made under other settings to these legs. */
    void adopt(MotorState state);

    /** Bears the body exactly, for {@code seconds} or until it lifts off, and returns the time used. */
    double bear(MotorState state, double seconds);

    /** Bears the body for one engine-style tick. A depth below 0 is then the rise left over for the feet. */
    void step(MotorState state, double seconds, boolean skipForces);

    /** Takes a landing at {@code speed}, with {@code fall} metres of the tick's descent still to go. */
    void absorb(MotorState state, double speed, double fall);

    /** Lets the body follow a step that moved the feet up by {@code rise} metres at once. */
    void cushion(MotorState state, double rise);

    /** Advances that following, and the end of a landing, by one tick. */
    void relax(MotorState state);

    static Legs of(Settings settings, TickReport report) {
        return LegSettings.areSprung(settings) ? new SpringLegs(settings, report) : new RigidLegs(report);
    }
}
