package dev.footwork.motor.moves;

import dev.footwork.level.Volume;
import dev.footwork.mover.Body;
import java.util.List;

/** The water along a body's axis. Volumes that touch, or nearly do, are one body of water. */
final class WaterColumn {
    /** Water closes a gap of this many metres between two volumes. */
    private static final double SEAM = 0.1;

    private final List<Volume> waters;
    private final double height;

    /** These are all in metres over the feet. */
    private final Volume.Span water = new Volume.Span();

    private final Volume.Span beside = new Volume.Span();
    private final Volume.Span part = new Volume.Span();

    WaterColumn(List<Volume> waters, double height) {
        this.waters = waters;
        this.height = height;
    }

    /** Finds the water that the body is in, and follows it over seams for one body's height each way. */
    void find(Body body) {
        double least = 0;
        double greatest = height;
        while (gather(body, least, greatest)) {
            double lower = Math.max(-height, water.from - SEAM);
            double higher = Math.min(2 * height, water.to + SEAM);
            if (lower >= least && higher <= greatest) {
                return;
            }
            least = Math.min(least, lower);
            greatest = Math.max(greatest, higher);
        }
    }

    /** Metres from the feet up to the surface. */
    double surface() {
        return water.to;
    }

    /** The share of the body that would be under water if it were so many metres higher. */
    double submerged(double rise) {
        return water.lengthWithin(rise, rise + height) / height;
    }

    /** Joins the volumes that reach between two heights over the feet, and returns whether there are any. */
    private boolean gather(Body body, double least, double greatest) {
        water.clear();
        beside.clear();
        boolean inSeam = false;
        for (int i = 0; i < waters.size(); i++) {
            Volume volume = waters.get(i);
            if (volume.cut(body.feet, body.up, SEAM, part).lengthWithin(least, greatest) == 0) {
                continue;
            }
            double from = part.from;
            double to = part.to;
            if (volume.cut(body.feet, body.up, 0, part).lengthWithin(least, greatest) > 0) {
                water.include(part.from, part.to);
            } else if (part.to <= part.from) {
                // One volume beside the axis is a shore. Two at the same height have a seam between them.
                inSeam |= beside.lengthWithin(from, to) > SEAM;
                beside.include(from, to);
            }
        }
        if (inSeam) {
            water.include(beside.from, beside.to);
        }
        return water.to > water.from;
    }
}
