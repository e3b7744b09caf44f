package dev.footwork.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.geometry.Progress;
import dev.footwork.level.Geometry;
import dev.footwork.motor.settings.Settings;
import dev.footwork.mover.Support;
import dev.footwork.replay.Run;
import dev.footwork.replay.Trace;
import dev.footwork.testing.LevelFiles;
import dev.footwork.testing.Soundness;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real meshes from other projects, against the figures of a separate reader. */
@EnabledIfEnvironmentVariable(
        named = "FOOTWORK_LEVELS",
        matches = ".+",
        disabledReason = "FOOTWORK_LEVELS does not name the folder of meshes")
class ThirdPartyMeshesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recast_nav_test.obj | 1612 | 15000 | 5 | -28.889 -4.870 -46.300 62.495 17.011 31.053
            recast_undulating.obj | 5202 | 13273.16 | 0.005 | 4999.106 -4.055 4999.552 5098.000 6.814 5098.797
            ecctrl_slopes.glb | 208 | 286.19 | 0.005 | -5 0 -5 11 6 5
            ecctrl_roughPlane.glb | 280 | 106.36 | 0.005 | -5 0.182 -5 5 0.717 5
            kenney_platform-grass-large-round.glb | 124 | 44.01 | 0.005 | -2.5 0 -2.5 2.5 0.5 2.5
            BoxInterleaved.glb | 12 | 6 | 1e-6 | -0.5 -0.5 -0.5 0.5 0.5 0.5
            Mesh_PrimitiveMode_04.gltf | 2 | 1 | 1e-6 | -0.5 -0.5 0 0.5 0.5 0
            Mesh_PrimitiveMode_14.gltf | 2 | 1 | 1e-6 | -0.5 -0.5 0 0.5 0.5 0
            """)
    void loadsWithItsPublishedFigures(String name, long triangles, double area, double tolerance, String bounds)
            throws Exception {
        Geometry geometry = LevelFiles.load(file(name)).geometry();
        assertThat(geometry.triangleCount()).isEqualTo(triangles);
        assertThat(geometry.area()).isCloseTo(area, within(tolerance));
        double[] found = Stream.of(geometry.extent().least(), geometry.extent().greatest())
                .flatMapToDouble(corner -> DoubleStream.of(corner.x(), corner.y(), corner.z()))
                .toArray();
        assertThat(found)
                .containsExactly(
                        Stream.of(bounds.split(" "))
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(5.1e-4));
    }

    @Test
    void dracoGivesEveryTriangleThatItDeclares() throws Exception {
        assertThat(LevelFiles.load(file("ecctrl_testMap_draco.glb")).geometry().triangleCount())
                .isEqualTo(12_090);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"recast_nav_test.obj", "recast_undulating.obj", "ecctrl_slopes.glb", "ecctrl_roughPlane.glb"})
    void aMinuteOfRandomPlayNeverPassesThroughASurface(String name) throws Exception {
        LoadedLevel loaded = LevelFiles.source(file(name)).load(Progress.UNWATCHED);
        assertThat(loaded.advice()).isEmpty();
        for (String preset : Library.PRESETS) {
            Settings settings = Tuning.preset(preset);
            Trace trace = Run.play(settings, loaded.level(), Takes.restless(new Random(preset.hashCode()), 60));
            assertThat(trace.support(0)).isEqualTo(Support.GROUND);
            Soundness.assertNeverInOrThroughASurface(trace, loaded.level(), settings);
        }
    }

    private static Path file(String name) {
        return Path.of(System.getenv("FOOTWORK_LEVELS"), name);
    }
}
