package dev.footwork.report.chart;

import dev.footwork.replay.Channel;
import dev.footwork.replay.Trace;
import java.util.List;
import java.util.Locale;

/**
 * A name for what a character is doing: the move that it is making, or else what supports it, or which part of a jump
 * it is in while its feet are on the ground.
 */
public enum Stance {
    GROUND,
    CROUCH,
    PUSH,
    LAND,
    SLIDE,
    AIR,
    LADDER,
    WATER,
    DASH,
    WALL_SLIDE,
    LEDGE,
    DUCK,
    DUCK_SLIDE,
    GLIDE;

    public static Stance of(Trace trace, int row) {
        return switch (trace.move(row)) {
            case NONE -> withNoMove(trace, row);
            case DASH -> DASH;
            case WALL_SLIDE -> WALL_SLIDE;
            case LEDGE -> LEDGE;
            case DUCK -> DUCK;
            case DUCK_SLIDE -> DUCK_SLIDE;
            case GLIDE -> GLIDE;
        };
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** What a chart may call it, longest first. */
    List<String> words() {
        return switch (this) {
            case WALL_SLIDE -> List.of(word(), "wall");
            case DUCK_SLIDE -> List.of(word(), "slide");
            default -> List.of(word());
        };
    }

    private static Stance withNoMove(Trace trace, int row) {
        return switch (trace.support(row)) {
            case AIR -> AIR;
            case SLIDE -> SLIDE;
            case LADDER -> LADDER;
            case WATER -> WATER;
            case GROUND ->
                switch (trace.phase(row)) {
                    case CROUCH -> CROUCH;
                    case PUSH, RISE -> PUSH;
                    case LAND -> trace.get(Channel.LEG_DEPTH, row) > 0 ? LAND : GROUND;
                    case NONE, FALL -> GROUND;
                };
        };
    }
}
