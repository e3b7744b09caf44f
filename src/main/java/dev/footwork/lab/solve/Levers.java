package dev.footwork.lab.solve;

import dev.footwork.lab.Gauge;
import dev.footwork.lab.Metric;
import dev.footwork.lab.ProbeGauge;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.DuckSettings;
import dev.footwork.motor.settings.groups.GlideSettings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LedgeSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.motor.settings.groups.WallSettings;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The settings that a designer would adjust to change a gauge: those to try first, and those to fall back on. */
record Levers(List<NumberSetting> first, List<NumberSetting> further) {
    private static final List<NumberSetting> POWER = List.of(
            JumpSettings.HEIGHT,
            JumpSettings.EXTRA_HEIGHT,
            JumpSettings.CROUCH_ACCELERATION,
            JumpSettings.CROUCH_DEPTH);
    private static final List<NumberSetting> GRAVITY = List.of(GravitySettings.ACCELERATION);
    private static final List<NumberSetting> LEGS = List.of(LegSettings.STIFFNESS, LegSettings.DAMPING);
    private static final List<NumberSetting> WIND_UP =
            List.of(LegSettings.STIFFNESS, JumpSettings.CROUCH_ACCELERATION, JumpSettings.CROUCH_DEPTH);
    private static final List<NumberSetting> HOLD =
            List.of(JumpSettings.HOLD_GRAVITY_SCALE, JumpSettings.RELEASE_FACTOR);
    private static final List<NumberSetting> GRIP =
            List.of(WalkSettings.ACCELERATION, WalkSettings.CHANGE_RATE, WalkSettings.DRAG);
    private static final List<NumberSetting> BRAKES =
            List.of(WalkSettings.DECELERATION, WalkSettings.CHANGE_RATE, WalkSettings.DRAG, WalkSettings.FRICTION);
    private static final List<NumberSetting> WALK = List.of(WalkSettings.SPEED);
    private static final List<NumberSetting> SPRINT = List.of(WalkSettings.SPRINT_SPEED);
    private static final List<NumberSetting> WHOLE_JUMP = join(POWER, GRAVITY, HOLD, List.of(LegSettings.STIFFNESS));

    /** These carry a jump further or higher. */
    private static final List<NumberSetting> AIDS =
            List.of(DashSettings.DISTANCE, GlideSettings.FALL_SPEED, LedgeSettings.REACH, WallSettings.JUMP_HEIGHT);

    static Levers of(Gauge gauge) {
        if (gauge instanceof ProbeGauge probe) {
            return new Levers(join(POWER, probe.pace() == Pace.WALK ? WALK : SPRINT), join(WHOLE_JUMP, GRIP, AIDS));
        }
        Metric metric = (Metric) gauge;
        return switch (metric.group()) {
            case JUMP -> ofJump(metric);
            case RUN -> ofRun(metric);
            case REACH -> ofReach(metric);
            case MOVES -> ofMove(metric);
        };
    }

    /** The settings that shape the flight. Only the falling gravity can time its rise and its fall apart. */
    static List<NumberSetting> ofFlight(Set<Metric> decided) {
        boolean skews = decided.contains(Metric.AIR_TIME)
                && (decided.contains(Metric.TIME_TO_APEX) || decided.contains(Metric.RISE_TIME));
        return join(
                POWER,
                GRAVITY,
                List.of(GravitySettings.APEX_SPEED),
                skews ? List.of(GravitySettings.FALL_SCALE) : List.of());
    }

    /**
     * Whether changing this setting has any effect on a single jump or a run, given the other settings. A solve turns
     * no move on.
     */
    static boolean isLive(NumberSetting lever, Settings settings) {
        return lever.appliesTo(settings)
                && MoveSwitch.ALL.stream().noneMatch(move -> move.setting().equals(lever) && !move.isOn(settings))
                && !(lever.equals(JumpSettings.HEIGHT) && settings.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH)
                && !(lever.equals(WalkSettings.CHANGE_RATE)
                        && settings.get(WalkSettings.MODEL) != WalkSettings.Model.SMOOTHED);
    }

    private static Levers ofJump(Metric metric) {
        return switch (metric) {
            case AIR_TIME, RISE_TIME, TIME_TO_APEX -> new Levers(GRAVITY, WHOLE_JUMP);
            case FALL_TIME -> new Levers(List.of(GravitySettings.FALL_SCALE), WHOLE_JUMP);
            case TAKEOFF_DELAY, CROUCH_DIP -> new Levers(WIND_UP, WHOLE_JUMP);
            case LANDING_DIP, SETTLE_TIME, BOUNCES -> new Levers(List.of(LegSettings.DAMPING), join(LEGS, POWER));
            case TAP_APEX -> new Levers(join(POWER, HOLD), WHOLE_JUMP);
            case AIR_CONTROL -> new Levers(List.of(WalkSettings.AIR_ACCELERATION), join(WALK, GRIP, GRAVITY));
            default -> new Levers(POWER, WHOLE_JUMP);
        };
    }

    private static Levers ofRun(Metric metric) {
        return switch (metric) {
            case TOP_SPEED -> new Levers(WALK, GRIP);
            case STOP_DISTANCE -> new Levers(BRAKES, join(WALK, GRIP));
            case MAX_STEP -> new Levers(List.of(BodySettings.STEP_HEIGHT), List.of(BodySettings.RADIUS));
            case MAX_SLOPE -> new Levers(List.of(BodySettings.SLOPE_LIMIT), GRIP);
            default -> new Levers(GRIP, join(WALK, BRAKES));
        };
    }

    private static Levers ofReach(Metric metric) {
        return switch (metric) {
            case JUMP_DISTANCE, SAFE_GAP, MAX_GAP -> new Levers(WALK, WHOLE_JUMP);
            case SAFE_LEDGE, MAX_LEDGE -> new Levers(POWER, join(WHOLE_JUMP, WALK));
            case LIMIT_LEDGE ->
                new Levers(join(POWER, List.of(LedgeSettings.REACH, WallSettings.JUMP_HEIGHT)), join(WHOLE_JUMP, WALK));
            case LIMIT_GAP ->
                new Levers(
                        join(SPRINT, List.of(DashSettings.DISTANCE, GlideSettings.FALL_SPEED)),
                        join(WHOLE_JUMP, WALK, AIDS));
            default -> new Levers(SPRINT, join(WHOLE_JUMP, WALK));
        };
    }

    private static Levers ofMove(Metric metric) {
        return switch (metric) {
            case DASH_LENGTH -> turning(DashSettings.DISTANCE, DashSettings.EXIT_FACTOR);
            case DASH_SPEED -> turning(DashSettings.TIME, DashSettings.DISTANCE);
            case DASH_GAP -> new Levers(List.of(DashSettings.DISTANCE), join(WALK, WHOLE_JUMP));
            case MAX_SHAFT -> turning(WallSettings.JUMP_SPEED, WallSettings.JUMP_HEIGHT, WallSettings.LOCK_TIME);
            case ONE_WALL_GAIN ->
                new Levers(
                        List.of(WallSettings.LOCK_TIME, WallSettings.JUMP_SPEED),
                        List.of(WallSettings.JUMP_HEIGHT, WalkSettings.AIR_ACCELERATION));
            case GRAB_LEDGE -> new Levers(List.of(LedgeSettings.REACH), POWER);
            case PULL_UP_TIME -> turning(LedgeSettings.CLIMB_TIME);
            case LOWEST_ROOF -> turning(DuckSettings.HEIGHT, BodySettings.RADIUS);
            case SLIDE_LENGTH -> turning(DuckSettings.SLIDE_DISTANCE, DuckSettings.SPEED);
            case GLIDE_RATIO, GLIDE_GAP -> turning(GlideSettings.FALL_SPEED, GlideSettings.SPEED);
            default -> turning(metric.move().orElseThrow().setting());
        };
    }

    private static Levers turning(NumberSetting first, NumberSetting... further) {
        return new Levers(List.of(first), List.of(further));
    }

    @SafeVarargs
    static List<NumberSetting> join(List<NumberSetting>... lists) {
        return Stream.of(lists).flatMap(List::stream).toList();
    }
}
