package dev.footwork.workspace;

import dev.footwork.replay.Side;
import java.util.List;

/** Whose settings an edit in the panel changes. */
public enum EditScope {
    A(List.of(Side.A)),
    B(List.of(Side.B)),
    BOTH(List.of(Side.A, Side.B));

    private final List<Side> sides;

    EditScope(List<Side> sides) {
        this.sides = sides;
    }

    public List<Side> sides() {
        return sides;
    }
}
