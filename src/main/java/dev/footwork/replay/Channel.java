package dev.footwork.replay;

import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A column of a trace. Those with a name are written to CSV; the others are for drawing the run. */
public enum Channel {
    TIME("time", Runner::time),
    X("x", run -> run.state().body.feet.x),
    Y("y", run -> run.state().body.feet.y),
    Z("z", run -> run.state().body.feet.z),
    HEIGHT("height", run -> run.state().height(run.level().gravity())),
    VERTICAL_VELOCITY("verticalVelocity", run -> run.state().verticalVelocity()),
    SPEED("speed", run -> run.state().speed()),
    /** The ordinal of a {@link Support}. */
    STATE("state", run -> run.state().body.support.ordinal()),
    /** The ordinal of a {@link Phase}. */
    PHASE("phase", run -> run.state().phase.ordinal()),
    LEG_DEPTH("legDepth", run -> run.state().legDepth()),
    FACING("facing", run -> run.state().facing),
    UP_X("upX", run -> run.state().body.up.x),
    UP_Y("upY", run -> run.state().body.up.y),
    UP_Z("upZ", run -> run.state().body.up.z),

    HEADING_X(run -> run.state().heading.x),
    HEADING_Y(run -> run.state().heading.y),
    HEADING_Z(run -> run.state().heading.z),
    VELOCITY_X(run -> run.state().body.velocity.x),
    VELOCITY_Y(run -> run.state().body.velocity.y),
    VELOCITY_Z(run -> run.state().body.velocity.z),
    NORMAL_X(run -> run.state().body.groundNormal.x),
    NORMAL_Y(run -> run.state().body.groundNormal.y),
    NORMAL_Z(run -> run.state().body.groundNormal.z),
    BODY_OFFSET(run -> run.state().bodyOffset()),
    STEP_LAG(run -> run.state().stepLag()),
    LOOK_YAW(run -> run.input().yaw),
    LOOK_PITCH(run -> run.input().pitch),
    SPEED_BLEND(run -> run.state().animation.speedBlend),
    STRIDE_CYCLES(run -> run.state().animation.strideCycles),
    GROUNDED_FLAG(run -> run.state().animation.grounded ? 1 : 0),
    JUMP_FLAG(run -> run.state().animation.jump ? 1 : 0),
    FREE_FALL_FLAG(run -> run.state().animation.freeFall ? 1 : 0),
    /** Seconds on the level's clock. */
    LEVEL_TIME(run -> run.state().time),
    TURNED_BY_PLATFORMS(run -> run.state().turnedByPlatforms()),
    /** Metres covered across up, relative to the ground. */
    DISTANCE(Runner::distance),
    /** Seconds since a lift-off in the tick before this row; {@link Trace#NO_LIFT_OFF} if there was none. */
    SINCE_LIFT_OFF(Runner::sinceLiftOff),
    /** The ordinal of a {@link Cut}. */
    CUT(run -> run.cut().ordinal()),
    /** Upward, in newtons for each kilogram of the body. So is the damper's. */
    SPRING_FORCE("springForce", run -> run.motor().springForce(run.state())),
    DAMPER_FORCE("damperForce", run -> run.motor().damperForce(run.state())),
    /** Metres by which a duck has lowered the top of the body. */
    DUCK_DEPTH(run -> run.state().body.duckDepth),
    /** Metres that the feet are, or last were, under the top of a ledge that the character holds. */
    LEDGE_RISE(run -> Math.max(0, run.state().moves.ledge.riseLeft) * run.state().moves.ledge.riseSpeed),
    /** The ordinal of a {@link MoveKind}. */
    MOVE("move", run -> run.state().moves.current().ordinal());

    public static final List<Channel> ALL = List.of(values());
    public static final List<Channel> NAMED =
            ALL.stream().filter(channel -> !channel.columnName.isEmpty()).toList();

    private final String columnName;
    private final ToDoubleFunction<Runner> reader;

    Channel(ToDoubleFunction<Runner> reader) {
        this("", reader);
    }

    Channel(String columnName, ToDoubleFunction<Runner> reader) {
        this.columnName = columnName;
        this.reader = reader;
    }

    public String columnName() {
        return columnName;
    }

    double read(Runner run) {
        return reader.applyAsDouble(run);
    }
}
