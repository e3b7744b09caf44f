package dev.footwork.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Vectors;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.motor.state.MotorState;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.TickEvent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.mover.Support;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A character that a test steers tick by tick. */
public final class Puppet {
    public final MotorState state;
    public final MotorInput input = new MotorInput();

    private final Motor motor;
    private final Level level;
    private final List<Consumer<Puppet>> checks = new ArrayList<>();
    private final Map<TickEvent, List<Double>> events = new EnumMap<>(TickEvent.class);
    private final Vector3d step = new Vector3d();
    private double highest;
    private double highestFeet;
    private int ticks;

    public Puppet(Settings settings, Level level, Spawn spawn) {
        this.level = level;
        motor = new Motor(settings, level);
        state = motor.spawn(spawn);
    }

    public Puppet(Settings settings, Level level, Vector3dc feet) {
        this(settings, level, new Spawn(feet, level.spawn().yaw()));
    }

    public Puppet(Settings settings, Level level) {
        this(settings, level, level.spawn().position());
    }

    public Puppet(Settings settings, Scenery scenery) {
        this(settings, scenery.build());
    }

    /** On the flat level. */
    public Puppet(Settings settings) {
        this(settings, BuiltInLevel.FLAT.level());
    }

    /** Standing on a plane through the origin, such as {@link Scenery#slope}. */
    public static Puppet onSlope(Settings settings, double degrees) {
        double lift = BodySettings.shape(settings).outerRadius() * (1 / Angles.cos(degrees) - 1);
        return new Puppet(settings, Scenery.empty().slope(degrees).build(), new Vector3d(0, lift, 0));
    }

    /** Holds the stick fully over, so many degrees to the left of -Z. */
    public Puppet go(double yaw) {
        input.yaw = yaw;
        return stick(0, 1);
    }

    public Puppet stick(double right, double forward) {
        input.moveRight = right;
        input.moveForward = forward;
        return this;
    }

    public Puppet stop() {
        return stick(0, 0);
    }

    public Puppet press() {
        return press(Button.JUMP);
    }

    public Puppet press(Button button) {
        input.buttons.setPressed(button, true);
        input.buttons.setHeld(button, true);
        return this;
    }

    /** A press and a release before the next tick. */
    public Puppet tap(Button button) {
        return press(button).release(button);
    }

    public Puppet release() {
        return release(Button.JUMP);
    }

    public Puppet release(Button button) {
        input.buttons.setHeld(button, false);
        return this;
    }

    /** Runs the check after every tick from now on. */
    public Puppet always(Consumer<Puppet> check) {
        checks.add(check);
        return this;
    }

    public Puppet alwaysGrounded() {
        return always(it -> assertThat(it.support())
                .as("at %s s, at %s", it.time(), it.feet())
                .isEqualTo(Support.GROUND));
    }

    /** Still is under 0.1 mm a tick. */
    public Puppet alwaysStill() {
        return always(
                it -> assertThat(it.step.length()).as("step at %s s", it.time()).isLessThan(1e-4));
    }

    public Puppet tick() {
        step.set(feet());
        TickReport report = motor.tick(state, input);
        Soundness.assertNothingDropped(report);
        feet().sub(step, step);
        input.buttons.clearPresses();
        Stream.of(TickEvent.values())
                .filter(report::has)
                .forEach(event -> times(event).add(time() + report.timeOf(event)));
        highest = Math.max(highest, report.highest());
        highestFeet = Math.max(highestFeet, report.highestFeet());
        ticks++;
        checks.forEach(check -> check.accept(this));
        return this;
    }

    public Puppet play(double seconds) {
        for (long left = Math.round(seconds / tickSeconds()); left > 0; left--) {
            tick();
        }
        return this;
    }

    /** Fails if it takes over a minute. */
    public Puppet until(Predicate<Puppet> done) {
        double deadline = time() + 60;
        while (!done.test(this)) {
            assertThat(tick().time()).as("time waited, at %s", feet()).isLessThan(deadline);
        }
        return this;
    }

    public Puppet untilAirborne() {
        return until(it -> it.support() == Support.AIR);
    }

    public Puppet untilGrounded() {
        return until(it -> it.support() == Support.GROUND);
    }

    public List<Double> times(TickEvent event) {
        return events.computeIfAbsent(event, any -> new ArrayList<>());
    }

    public double time() {
        return ticks * tickSeconds();
    }

    public double tickSeconds() {
        return motor.tickSeconds();
    }

    public Vector3dc feet() {
        return state.body.feet;
    }

    /** How far it has gone along -Z. */
    public double distance() {
        return -feet().z();
    }

    /** The feet's real velocity over the latest tick. */
    public Vector3d madeVelocity() {
        return step.div(tickSeconds(), new Vector3d());
    }

    public double madeSpeed() {
        return Vectors.flatten(madeVelocity(), state.body.up).length();
    }

    public double height() {
        return state.height(level.gravity());
    }

    /** The body's greatest height so far, between ticks too. */
    public double highest() {
        return highest;
    }

    public double highestFeet() {
        return highestFeet;
    }

    public MoveKind move() {
        return state.moves.current();
    }

    public Support support() {
        return state.body.support;
    }
}
