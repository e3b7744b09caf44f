package dev.footwork.workbench.charts;

import dev.footwork.lab.Metric;
import dev.footwork.workbench.model.view.JumpMarks;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import org.jspecify.annotations.Nullable;

/** A point of a jump that can be dragged, and the metrics that a drag across and a drag upward change. */
enum Grip {
    BOTTOM(null, Metric.CROUCH_DIP),
    TAKE_OFF(Metric.TAKEOFF_DELAY, null),
    APEX(Metric.TIME_TO_APEX, Metric.APEX),
    LANDING(Metric.AIR_TIME, null);

    private final @Nullable Metric across;
    private final @Nullable Metric upward;

    Grip(@Nullable Metric across, @Nullable Metric upward) {
        this.across = across;
        this.upward = upward;
    }

    /** An instant jump leaves the ground at the press, so its take-off cannot be moved. */
    OptionalDouble timeIn(JumpMarks jump) {
        return switch (this) {
            case BOTTOM -> jump.bottom();
            case TAKE_OFF -> jump.bottom().isPresent() ? OptionalDouble.of(jump.takeOff()) : OptionalDouble.empty();
            case APEX -> OptionalDouble.of(jump.apex());
            case LANDING -> jump.landing();
        };
    }

    Cursor cursor() {
        return across == null ? Cursor.V_RESIZE : upward == null ? Cursor.H_RESIZE : Cursor.MOVE;
    }

    List<Metric> metrics() {
        return Stream.concat(Stream.ofNullable(upward), Stream.ofNullable(across))
                .toList();
    }

    Optional<Metric> across() {
        return Optional.ofNullable(across);
    }

    Optional<Metric> upward() {
        return Optional.ofNullable(upward);
    }
}
