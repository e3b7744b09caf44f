package dev.footwork.engines.conformance;

import dev.footwork.files.PresetFile;
import dev.footwork.geometry.Mesh;
import dev.footwork.geometry.Surface;
import dev.footwork.level.Volume;
import dev.footwork.motor.settings.ChoiceSetting;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Button;
import dev.footwork.motor.state.MotorInput;
import dev.footwork.replay.Run;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A scene played with some settings. The engine ticks at the settings' rate. */
record Case(Scene scene, String tuning, Settings settings) {
    /** The tuning is a built-in preset's name, and then any changes, as in "crouch timing.tickRate=30". */
    static Case of(Scene scene, String tuning) {
        String[] words = tuning.split(" ");
        return new Case(scene, tuning, Tuning.preset(words[0], Arrays.copyOfRange(words, 1, words.length)));
    }

    /** What the workbench's own motor does. */
    List<Row> expected() {
        return eachTick(run -> Row.of(run.state(), settings));
    }

    /**
     * What a driver needs: the preset, the rate, the spawn, the solids, the volumes, and the controls of each tick as
     * right, forward, yaw, pitch and the buttons. A pose is three axes and an origin. A solid that moves has one for
     * time 0 and one for the end of each tick.
     */
    Map<String, Object> forDriver() {
        List<double[]> ticks = eachTick(run -> controls(run.input()));
        return Map.of(
                "name",
                toString(),
                "preset",
                PresetFile.toJson(new Preset("", "", settings)),
                "rate",
                settings.get(TimingSettings.TICK_RATE),
                "spawn",
                numbers(scene.take().spawnIn(scene.level()).position()),
                "solids",
                scene.pieces().stream()
                        .map(piece -> describe(piece, ticks.size()))
                        .toList(),
                "volumes",
                scene.volumes().stream().map(Case::describe).toList(),
                "ticks",
                ticks);
    }

    @Override
    public String toString() {
        return scene.name() + ", " + tuning;
    }

    private <T> List<T> eachTick(Function<Run, T> reading) {
        Run run = new Run(settings, scene.level(), scene.take());
        List<T> readings = new ArrayList<>();
        while (run.isBefore(scene.take().duration())) {
            run.tick();
            readings.add(reading.apply(run));
        }
        return readings;
    }

    private static double[] controls(MotorInput input) {
        return DoubleStream.concat(
                        DoubleStream.of(input.moveRight, input.moveForward, input.yaw, input.pitch),
                        Button.ALL.stream().mapToDouble(button -> input.buttons.isHeld(button) ? 1 : 0))
                .toArray();
    }

    private Map<String, Object> describe(Piece piece, int ticks) {
        Mesh mesh = piece.mesh();
        Map<String, Object> fields = new HashMap<>(Map.of(
                "kind", ChoiceSetting.spell(piece.kind()),
                "size", numbers(mesh.extent().size()),
                "corners",
                        IntStream.range(0, 3 * mesh.triangleCount())
                                .mapToObj(i -> numbers(mesh.corner(i / 3, i % 3, new Vector3d())))
                                .toList(),
                "poses",
                        IntStream.rangeClosed(0, piece.motion() == null ? 0 : ticks)
                                .mapToObj(tick -> piece.poseAt(tick * TimingSettings.tickSeconds(settings))
                                        .get4x3(new Matrix4x3d())
                                        .get(new double[12]))
                                .toList()));
        if (!piece.surface().isPlain()) {
            fields.put("surface", describe(piece.surface()));
        }
        return fields;
    }

    private static Map<String, Object> describe(Surface surface) {
        return Map.of(
                "traction", surface.traction(),
                "speedFactor", surface.speedFactor(),
                "belt", numbers(surface.belt()),
                "launch", numbers(surface.launch()));
    }

    private static Map<String, Object> describe(Volume volume) {
        return Map.of(
                "kind", ChoiceSetting.spell(volume.kind()),
                "size", numbers(volume.halfSize().mul(2, new Vector3d())),
                "pose",
                        Stream.of(volume.axis(0), volume.axis(1), volume.axis(2), volume.centre())
                                .flatMapToDouble(part -> Arrays.stream(numbers(part)))
                                .toArray());
    }

    private static double[] numbers(Vector3dc vector) {
        return new double[] {vector.x(), vector.y(), vector.z()};
    }
}
