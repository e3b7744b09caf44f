package dev.footwork.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.NamedTake;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.reach.Access;
import dev.footwork.lab.reach.PlaceText;
import dev.footwork.lab.reach.Reach;
import dev.footwork.lab.reach.ReachMap;
import dev.footwork.lab.reach.ground.Place;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.replay.Take;
import dev.footwork.report.ReachReport;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Finds the ground that a preset can get to. */
@Command(
        name = "reach",
        description = "Finds all the ground that a preset can get to, and exits with 1 if a target is not among it.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class ReachCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PRESET", description = "A built-in name or a file.")
    private String presetName;

    @Option(names = "--level", required = true, paramLabel = "LEVEL", description = "A built-in name or a file.")
    private String levelName = "";

    @Option(
            names = "--against",
            paramLabel = "PRESET",
            description = "Also lists the places that are lost and gained against this preset.")
    private @Nullable String otherName;

    @Option(names = "--to", paramLabel = "X,Y,Z", description = "A place that must be reached. May be repeated.")
    private List<String> targets = new ArrayList<>();

    @Option(names = "--spawn", paramLabel = "X,Y,Z", description = "Where the feet start, in metres.")
    private @Nullable String spawn;

    @Option(names = "--json", description = "Prints JSON, with a take for each target that is reached.")
    private boolean asJson;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes a report (.html) or its map (.png or .svg). May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Mixin
    private PressWindowOption window = new PressWindowOption();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        for (Path file : files) {
            ReachReport.expectEnding(file);
        }
        PrintWriter err = spec.commandLine().getErr();
        ReachReport report = search(Points.parseAll("--to", targets), err);
        PrintWriter out = spec.commandLine().getOut();
        if (asJson) {
            out.print(JsonWriter.write(json -> writeJson(report, json)));
        } else {
            report.lines().forEach(out::println);
        }
        for (Path file : files) {
            report.write(file);
            err.println("Wrote " + file);
        }
        return report.targets().stream().allMatch(target -> target.route().isPresent()) ? 0 : Main.NOT_MET;
    }

    private ReachReport search(List<Vector3dc> points, PrintWriter err)
            throws BadInputException, InvalidSettingException {
        Preset preset = overrides.load(presetName);
        Preset other = otherName == null ? null : overrides.load(otherName);
        Level own = meshOptions.load(levelName, err).level();
        Level level = spawn == null ? own : own.startingAt(Points.moved(own.spawn(), spawn));
        Progress progress = new ProgressLines(err);
        double share = other == null ? 0 : 0.5;
        // The other preset goes first, so that only its map is still in memory during the second search.
        Optional<ReachReport.Side> against = other == null
                ? Optional.empty()
                : Optional.of(new ReachReport.Side(
                        other.name(),
                        reach(other, level, progress.part(0, share)).map()));
        Reach reach = reach(preset, level, progress.part(share, 1));
        return new ReachReport(
                level,
                window.get(),
                new ReachReport.Side(preset.name(), reach.map()),
                against,
                points.stream()
                        .map(point -> new ReachReport.Aim(point, reach.routeTo(point)))
                        .toList());
    }

    private Reach reach(Preset preset, Level level, Progress progress)
            throws BadInputException, InvalidSettingException {
        return new Reach.Question(preset.settings(), level, window.get()).answer(progress, Reach.Watcher.NONE);
    }

    private void writeJson(ReachReport report, JsonGenerator json) throws IOException {
        ReachMap map = report.own().map();
        json.writeStartObject();
        JsonWriter.number(json, "walkable", Printing.rounded(map.area(any -> true)));
        JsonWriter.number(json, "reached", Printing.rounded(map.area(Access::isReached)));
        JsonWriter.number(json, "needsTiming", Printing.rounded(map.area(Access.TIMED::equals)));
        JsonWriter.number(json, "traps", Printing.rounded(map.area(Access.TRAP::equals)));
        json.writeArrayFieldStart("targets");
        for (ReachReport.Aim target : report.targets()) {
            writeTarget(target, report.level(), json);
        }
        json.writeEndArray();
        writePlaces("lost", report.lost(), json);
        writePlaces("gained", report.gained(), json);
        json.writeEndObject();
    }

    private void writeTarget(ReachReport.Aim target, Level level, JsonGenerator json) throws IOException {
        json.writeStartObject();
        JsonWriter.vector(json, "position", target.position());
        json.writeBooleanField("reached", target.route().isPresent());
        if (target.route().isPresent()) {
            Take take = target.route().get().take();
            json.writeFieldName("take");
            TakeFile.write(
                    new NamedTake(
                            "To " + PlaceText.of(target.position()),
                            spawn == null ? take : take.from(level.spawn()),
                            Optional.empty()),
                    Path.of(""),
                    json);
        }
        json.writeEndObject();
    }

    private static void writePlaces(String key, List<Place> places, JsonGenerator json) throws IOException {
        json.writeArrayFieldStart(key);
        for (Place place : places) {
            JsonWriter.onOneLine(json, line -> {
                line.writeStartObject();
                Printing.point("position", place.middle().point(), line);
                JsonWriter.number(line, "area", Printing.rounded(place.area()));
                line.writeEndObject();
            });
        }
        json.writeEndArray();
    }
}
