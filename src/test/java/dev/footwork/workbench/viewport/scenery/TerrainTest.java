package dev.footwork.workbench.viewport.scenery;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Progress;
import dev.footwork.level.Geometry;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class TerrainTest {
    @Test
    void aLargeLevelIsExactAroundTheFigureAndCoarseElsewhere() {
        Mesh field = Shapes.sheet(400, 400, (u, w) -> v(400 * u, 0, -400 * w));
        Terrain terrain =
                new Terrain(Geometry.of(List.of(new Solid(field, Solid.Scenery.TERRAIN, false)), Progress.UNWATCHED));
        Set<Terrain.Patch> near = terrain.near(v(200, 0, -200));
        assertThat(near.stream().mapToInt(patch -> patch.to() - patch.from()).sum())
                .isBetween(50_000, 60_000);
        assertThat(terrain.patches)
                .filteredOn(patch -> patch.distanceTo(v(200, 0, -200)) < 10)
                .isSubsetOf(near);
        assertThat(terrain.patches.stream()
                        .mapToInt(patch -> patch.coarse().triangleCount())
                        .sum())
                .isBetween(30_000, 50_000);
        assertThat(terrain.patches.stream()
                        .mapToDouble(patch -> patch.coarse().area())
                        .sum())
                .isCloseTo(160_000, within(3200.0));
    }
}
