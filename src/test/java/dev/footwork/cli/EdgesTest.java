package dev.footwork.cli;

import static dev.footwork.cli.Outcome.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.files.Library;
import dev.footwork.files.mesh.MeshImport;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.level.Level;
import dev.footwork.testing.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands in corners where two features meet. */
class EdgesTest {
    private static final String ISLE = "{ format: 1, spawn: { position: [0, 0, 0] },"
            + " solids: [{ shape: 'box', size: [4, 1, 4], position: [0, -0.5, 0] }] }";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void aSwimmerWhoIsPushedOutOfTheWaterAsItJumpsStaysFinite() throws IOException {
        Path pool = file("pool.json", """
{format: 1, spawn: {position: [0, 0, 0]}, solids: [{shape: 'box', size: [40, 1, 40], position: [0,
-5, 0]}, {shape: 'box', size: [1, 8, 6], position: [-1.5, 0, 0], motion: {path: [{time: 0, offset:
[0, 0, 0]}, {time: 2, offset: [8, 0, 0]}]}}], volumes: [{kind: 'water', size: [4, 10, 4], position:
[0, 0, 0]}]}
""");
        Path take = file("take.json", "{ format: 1, duration: 2, keys: [{ time: 0.6, jump: true }] }");
        Outcome outcome = run("run", "impulse", "--level", pool, "--take", take);
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).contains("water").doesNotContain("NaN");
    }

    @Test
    void aTakeThatFallsOffDoesNotPassByRespawningInItsBox() throws IOException {
        file("isle.json", ISLE);
        Outcome outcome = run("check", file("checks.json", """
{format: 1, preset: 'impulse', level: 'isle.json', checks: [{name: 'stays on the isle', take:
{format: 1, duration: 4, keys: [{time: 0, move: [0, 1]}, {time: 1, move: [0, 0]}]}, endsIn: {min:
[-2, 0, -2], max: [2, 1, 2]}}]}
"""));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("it respawns at");
    }

    @Test
    void aLimitThatIsMissedByAHairIsShownWhole() throws IOException {
        Path checks =
                file("checks.json", "{ format: 1, preset: 'impulse', checks: [{ metric: 'apex', max: 1.19999 }] }");
        assertThat(run("check", checks).out()).contains("must be ≤ 1.19999 m; it is 1.200 m");
    }

    /** The faces are 50 m from the centre, and the corners 87 m. A fall is 10 m under the lowest point. */
    @Test
    void theMiddleOfACubesFaceIsNoFallUnderSphereGravity() throws IOException, BadInputException {
        Path cube = file("cube.json", """
{format: 1, gravity: {field: 'sphere', centre: [0, 0, 0]}, spawn: {position: [0, 50, 40]}, solids:
[{shape: 'box', size: [100, 100, 100]}]}
""");
        Level level = Library.level(cube.toString(), MeshImport.AS_IT_IS)
                .load(Progress.UNWATCHED)
                .level();
        assertThat(level.hasFallenOff(new Vector3d(0, 40.01, 0))).isFalse();
        assertThat(level.hasFallenOff(new Vector3d(0, 39.99, 0))).isTrue();
    }

    @Test
    void aScaleAppliesToATakesOwnMeshAndToNoOtherLevel() throws IOException {
        file("floor.obj", "v -900 300 900\nv 900 300 900\nv 0 300 -900\nf 1 2 3\n");
        Path take = file("take.json", "{ format: 1, level: 'floor.obj', duration: 1, keys: [] }");
        Outcome scaled = run("run", "impulse", "--take", take, "--scale", "0.01");
        assertThat(scaled.status()).isZero();
        assertThat(scaled.out()).contains(",3.000").doesNotContain(",300.");

        file("isle.json", ISLE);
        file("take.json", "{ format: 1, level: { file: 'isle.json', scale: 2 }, duration: 1, keys: [] }");
        assertThat(run("run", "impulse", "--take", take).err()).contains("take.json, line 1", "\"isle.json\" is none");
    }

    @Test
    void aPresetIsNeverWrittenOverALevel() throws IOException {
        Path level = file("isle.json", ISLE);
        assertThat(run("solve", "impulse", "--want", "apex=2", "--out", level).err())
                .contains("is a level");
        assertThat(level).hasContent(ISLE);
    }

    @Test
    void optionsBeforeACommandAreSaidToBeIgnored() {
        assertThat(run("--set", "jump.height=2", "measure", "impulse").err()).contains("before \"measure\"", "ignored");
    }

    @Test
    void anExportNamesEveryValueThatItChanges() {
        Outcome outcome = run("export", "impulse", "--to", "unreal", "--out", folder.resolve("unreal"));
        assertThat(outcome.out() + outcome.err()).contains("walk.sprintSpeed 8 → 5");
    }

    /** The flight lasts 2 sqrt(2 h / g) = 63.2 s, at 5 m/s. */
    @Test
    void aJumpOfOverAMinuteHasADistance() {
        Measurement measured = Measurement.of(
                Tuning.of("gravity.acceleration=0.1 jump.height=50"),
                PressWindow.DEFAULT,
                List.of(Metric.JUMP_DISTANCE));
        assertThat(measured.get(Metric.JUMP_DISTANCE)).hasValueCloseTo(5 * 2 * Math.sqrt(1000), within(0.01));
    }
}
