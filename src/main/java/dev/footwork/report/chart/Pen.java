package dev.footwork.report.chart;

import dev.footwork.replay.Side;
import java.util.List;

/** How one line of a chart is drawn. */
public enum Pen {
    A(2.4f),
    B(2.4f),
    /** A side as it was before the latest change. */
    A_BEFORE(1.6f),
    B_BEFORE(1.6f),
    /** One preset at each of the {@link Line#RATES}. */
    RATE_1(1.7f),
    RATE_2(1.7f),
    RATE_3(1.7f),
    RATE_4(1.7f);

    static final List<Pen> RATES = List.of(RATE_1, RATE_2, RATE_3, RATE_4);

    private final float width;

    Pen(float width) {
        this.width = width;
    }

    public static Pen of(Side side) {
        return side == Side.A ? A : B;
    }

    public static Pen before(Side side) {
        return side == Side.A ? A_BEFORE : B_BEFORE;
    }

    public boolean isFaint() {
        return this == A_BEFORE || this == B_BEFORE;
    }

    /** In pixels. */
    float width() {
        return width;
    }
}
