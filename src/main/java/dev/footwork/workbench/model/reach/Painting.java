package dev.footwork.workbench.model.reach;

import dev.footwork.lab.reach.ReachMap;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.report.ReachPaint;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The ground in its colours. */
public record Painting(Map<ReachPaint, Tiles> tiles) {
    public static final Painting NONE = new Painting(Map.of());

    static Painting of(Map<ReachPaint, List<Spot>> paints) {
        Map<ReachPaint, Tiles> tiles = new EnumMap<>(ReachPaint.class);
        paints.forEach((paint, spots) -> tiles.put(paint, new Tiles(spots)));
        return new Painting(tiles);
    }

    /** While a search goes on, it is too early to say that ground was not reached. */
    static Painting soFar(ReachMap map) {
        Map<ReachPaint, List<Spot>> paints = ReachPaint.of(map);
        paints.remove(ReachPaint.UNREACHED);
        return of(paints);
    }
}
