package dev.footwork.lab.trial;

import static dev.footwork.motor.settings.groups.MoveSwitch.DASH;
import static dev.footwork.motor.settings.groups.MoveSwitch.DUCK;
import static dev.footwork.motor.settings.groups.MoveSwitch.GLIDE;
import static dev.footwork.motor.settings.groups.MoveSwitch.LEDGE;
import static dev.footwork.motor.settings.groups.MoveSwitch.WALL_JUMP;

import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.DashSettings;
import dev.footwork.motor.settings.groups.MoveSwitch;
import dev.footwork.motor.settings.groups.WalkSettings;
import java.util.List;
import java.util.stream.Stream;

/** Which moves a player brings to a jump, and how they are spent. */
public record Tactics(List<MoveSwitch> moves, AirDash airDash, Style style) {
    public static final Tactics NONE = new Tactics(List.of(), AirDash.MIDWAY, Style.USUAL);

    /** The moves that can get a character further, from the one that asks least of a player. */
    private static final List<MoveSwitch> AIDS = List.of(LEDGE, DASH, GLIDE, WALL_JUMP, DUCK);

    /** When the air dashes are spent. They wait for the air jumps. */
    public enum AirDash {
        /** At the top of the jump, which makes the most of a fast exit. */
        EARLY,
        /** A dash stops the fall, so cutting the drop into equal parts keeps the character in the air longest. */
        MIDWAY,
        /** As low as it can be, which loses least to a slow exit. */
        LATE,
        /** At the top of a wall jump, to get back to the wall. */
        OFF_WALL
    }

    /** What else sets an attempt apart. */
    public enum Style {
        USUAL,
        /** It starts with a dash, which costs no air dash, and jumps out of the end of it. */
        DASH_FIRST,
        /** It drops off the edge, and starts with a jump off the wall beneath. */
        DROP_FIRST,
        /** After a wall jump it crosses to the wall opposite, instead of coming back. */
        SHAFT,
        /** It ducks all the way, and not only in the air. */
        CRAWL
    }

    /** Those of the moves that can get a character further which are on. */
    public static List<MoveSwitch> aidsOf(Settings settings) {
        return AIDS.stream().filter(move -> move.isOn(settings)).toList();
    }

    /** The ways to spend these moves in the open, where there is no roof and no second wall. */
    public static List<Tactics> using(List<MoveSwitch> moves, Settings settings) {
        List<Style> styles = moves.contains(DASH) ? List.of(Style.USUAL, Style.DASH_FIRST) : List.of(Style.USUAL);
        return styles.stream()
                .flatMap(style -> airDashes(moves, settings).map(airDash -> new Tactics(moves, airDash, style)))
                .toList();
    }

    /** The same for all the moves together. A glide may be slower than a fall, so it is also left out. */
    public static List<Tactics> usingAll(Settings settings) {
        Tactics all = NONE.with(aidsOf(settings)).without(DUCK);
        return Stream.of(all, all.without(GLIDE))
                .distinct()
                .filter(tactics -> !tactics.moves.isEmpty())
                .flatMap(tactics -> using(tactics.moves, settings).stream())
                .toList();
    }

    /** What there is to try in a level: each move alone, and then all of them together. */
    public static List<Tactics> inALevel(Settings settings) {
        List<MoveSwitch> aids = aidsOf(settings);
        Stream<Tactics> alone = aids.stream()
                .flatMap(move -> Stream.concat(enclosed(List.of(move)), using(List.of(move), settings).stream()));
        return Stream.of(alone, usingAll(settings).stream(), enclosed(aids))
                .flatMap(tactics -> tactics)
                .distinct()
                .toList();
    }

    public boolean uses(MoveSwitch move) {
        return moves.contains(move);
    }

    public Tactics with(List<MoveSwitch> others) {
        return new Tactics(others, airDash, style);
    }

    public Tactics without(MoveSwitch move) {
        return with(moves.stream().filter(other -> other != move).toList());
    }

    public Tactics in(Style other) {
        return new Tactics(moves, airDash, other);
    }

    /** The settings with every other move turned off. */
    public Settings confine(Settings settings) {
        Settings confined = settings;
        for (MoveSwitch move : MoveSwitch.ALL) {
            confined = uses(move) ? confined : move.turn(confined, false);
        }
        return confined;
    }

    /** The ways to spend these moves between two walls, or under a roof. */
    private static Stream<Tactics> enclosed(List<MoveSwitch> moves) {
        Tactics all = NONE.with(moves);
        Tactics shaft = all.without(DUCK).in(Style.SHAFT);
        return Stream.concat(
                all.uses(WALL_JUMP) ? Stream.of(shaft) : Stream.empty(),
                all.uses(DUCK) ? Stream.of(all.in(Style.CRAWL), all) : Stream.empty());
    }

    private static Stream<AirDash> airDashes(List<MoveSwitch> moves, Settings settings) {
        double count = moves.contains(DASH) ? settings.get(DashSettings.AIR_DASHES) : 0;
        double exitSpeed = settings.get(DashSettings.EXIT_FACTOR)
                * settings.get(DashSettings.DISTANCE)
                / settings.get(DashSettings.TIME);
        return Stream.of(AirDash.MIDWAY, AirDash.EARLY, AirDash.LATE, AirDash.OFF_WALL)
                .filter(airDash -> switch (airDash) {
                    case MIDWAY -> true;
                    case EARLY -> count > 1 || (count > 0 && exitSpeed > settings.get(WalkSettings.SPEED));
                    case LATE -> count > 0 && exitSpeed < settings.get(WalkSettings.SPRINT_SPEED);
                    case OFF_WALL -> count > 0 && moves.contains(WALL_JUMP);
                });
    }
}
