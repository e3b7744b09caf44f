package dev.footwork.workbench.model.link;

import dev.footwork.files.GameTrace;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.replay.Side;
import dev.footwork.replay.Trace;

/** The furthest that the feet of a game's character get from a side's, and the first time at which they do. */
public record Gap(Side side, double metres, double time) {
    /** Less than this, in metres, comes of an engine's rounding. */
    private static final double UNSEEN = 0.001;

    static Gap between(GameTrace game, Side side, Trace run) {
        Gap widest = new Gap(side, 0, 0);
        for (int row = 0; row < game.rows(); row++) {
            double apart = game.feet(row).distance(run.at(game.time(row)).feet());
            if (apart > widest.metres) {
                widest = new Gap(side, apart, game.time(row));
            }
        }
        return widest;
    }

    public String sentence() {
        if (metres < UNSEEN) {
            return "The game and " + side + " stay within 1 mm of each other.";
        }
        String length = metres < 1 ? Decimals.fixed(100 * metres, 1) + " cm" : Decimals.fixed(metres, 2) + " m";
        return "The game and %s are at most %s apart, at %s s.".formatted(side, length, Decimals.fixed(time, 2));
    }
}
