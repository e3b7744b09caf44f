package dev.footwork.workbench.style;

import dev.footwork.replay.Side;
import java.util.Locale;

/** A colour that the stylesheet defines and code needs too, because CSS reaches neither materials nor a canvas. */
public enum Token {
    SIDE_A,
    SIDE_B,
    PANEL,
    CHART_TEXT,
    CHART_GRID,
    RATE_1,
    RATE_2,
    RATE_3,
    RATE_4,
    GAME,
    ANONYMOUS,
    FLOOR,
    BLOCK,
    CLIMBABLE,
    HARD,
    UNCLIMBABLE,
    MACHINE,
    LADDER,
    WATER,
    JOINT,
    SIGN,
    SIGN_TEXT,
    CAPSULE,
    NORMAL,
    VELOCITY,
    SPRING,
    DAMPER;

    public static Token of(Side side) {
        return side == Side.A ? SIDE_A : SIDE_B;
    }

    String cssName() {
        return "-fw-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
