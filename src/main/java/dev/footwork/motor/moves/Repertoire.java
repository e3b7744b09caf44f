package dev.footwork.motor.moves;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.travel.Mode;
import dev.footwork.motor.travel.MotorParts;
import dev.footwork.motor.travel.Move;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The modes and moves that a motor can have, each list in order of priority. One that is off is never constructed, so
 * it costs no time and cannot change a run.
 */
public record Repertoire(List<Entry<Mode>> modes, List<Entry<Move>> moves) {
    public static final Repertoire STANDARD = new Repertoire(
            List.of(
                    new Entry<>((settings, level) -> !level.ladders().isEmpty(), Climb::new),
                    new Entry<>((settings, level) -> !level.waters().isEmpty(), Swim::new)),
            List.of(
                    move(MoveSwitch.LEDGE, LedgeGrab::new),
                    move(MoveSwitch.DASH, Dash::new),
                    move(MoveSwitch.WALL_JUMP, WallJump::new),
                    move(MoveSwitch.WALL_SLIDE, WallSlide::new),
                    move(MoveSwitch.DUCK, Duck::new),
                    move(MoveSwitch.GLIDE, Glide::new)));

    /** A mode or a move: when it is on, and how to make it. */
    public record Entry<T>(BiPredicate<Settings, Level> isOn, Function<MotorParts, T> maker) {}

    /** The modes that are on, followed by the integrator with the moves that are on. */
    public Mode[] build(MotorParts parts) {
        Mode integrator = parts.integrator(thoseOn(moves, parts).toList());
        return Stream.concat(thoseOn(modes, parts), Stream.of(integrator)).toArray(Mode[]::new);
    }

    private static Entry<Move> move(MoveSwitch move, Function<MotorParts, Move> maker) {
        return new Entry<>((settings, level) -> move.isOn(settings), maker);
    }

    private static <T> Stream<T> thoseOn(List<Entry<T>> entries, MotorParts parts) {
        return entries.stream()
                .filter(entry -> entry.isOn().test(parts.settings, parts.level))
                .map(entry -> entry.maker().apply(parts));
    }
}
