package dev.footwork.cli;

import dev.footwork.files.Library;
import dev.footwork.files.NamedTake;
import dev.footwork.files.text.BadInputException;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.trial.Tactics;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Run;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.TraceMemory;
import dev.footwork.report.Comparison;
import dev.footwork.report.Tally;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Quantity;
import dev.footwork.report.text.Figures;
import dev.footwork.report.text.TextTable;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints two presets side by side, and draws their jumps. */
@Command(
        name = "compare",
        description = "Lists the metrics and the differing settings of two presets, and can write a report.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class CompareCommand implements Callable<Integer> {
    /** Seconds of standing that the chart shows before the press and after the slower jump has settled. */
    private static final double MARGIN_SECONDS = 0.2;

    @Spec
    private CommandSpec spec;

    @Parameters(index = "0", paramLabel = "A", description = "A built-in name or a file.")
    private String first;

    @Parameters(index = "1", paramLabel = "B", description = "The preset to hold against it.")
    private String second;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description =
                    "Also writes a report (.html), the charts (.png, .svg) or both traces (.csv). May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--take", paramLabel = "TAKE", description = "What both play. Default: a held standing jump.")
    private @Nullable String takeName;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "Where they play it. Default: the take's own, or flat.")
    private @Nullable String levelName;

    @Mixin
    private MeshOptions meshOptions = new MeshOptions();

    @Mixin
    private PressWindowOption window = new PressWindowOption();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        Sides<Preset> presets = new Sides<>(overrides.load(first), overrides.load(second));
        Sides<Measurement> measurements = measure(presets, window.get());
        for (Path file : files) {
            Comparison.Format.of(file);
        }
        PrintWriter err = spec.commandLine().getErr();
        NamedTake take = takeName == null ? heldJump(measurements) : Library.take(takeName);
        Level level = meshOptions.loadFor(take, levelName, err).level();
        if (!files.isEmpty()) {
            refuseUnlessItFits(presets, take);
            Comparison comparison = play(presets, measurements, take, level);
            for (Path file : files) {
                comparison.write(file);
                err.println("Wrote " + file);
            }
        }
        print(presets, measurements, spec.commandLine());
        return 0;
    }

    static Sides<Measurement> measure(Sides<Preset> presets, PressWindow window) {
        return presets.map(preset -> Measurement.of(preset.settings(), window, Metric.ALL));
    }

    static void print(Sides<Preset> presets, Sides<Measurement> measurements, CommandLine command) {
        Sides<Settings> settings = presets.map(Preset::settings);
        TextTable table = new TextTable();
        table.add("Metric", presets.a().name(), presets.b().name(), "B - A");
        for (Metric metric : Metric.of(settings.stream())) {
            table.add(
                    Printing.title(metric),
                    Figures.value(metric, measurements.a()),
                    Figures.value(metric, measurements.b()),
                    Figures.difference(metric, measurements));
        }
        List<Setting<?>> differences = Catalogue.differences(settings.a(), settings.b());
        table.add();
        table.add(differences.isEmpty() ? "No setting differs." : "Setting");
        differences.forEach(setting -> table.add(
                setting.key(), settings.a().text(setting), settings.b().text(setting)));
        table.lines().forEach(command.getOut()::println);
        measurements.forEach(
                (side, measurement) -> Printing.warnings(side.name(), measurement.warnings(), command.getOut()));
    }

    private static void refuseUnlessItFits(Sides<Preset> presets, NamedTake take) throws BadInputException {
        Optional<String> refusal = TraceMemory.ofThisJava()
                .refusal(take.take().duration(), TraceMemory.rowsPerSecond(presets.map(Preset::settings)));
        if (refusal.isPresent()) {
            throw new BadInputException(refusal.get() + " The command 'run' has no such limit.");
        }
    }

    private static NamedTake heldJump(Sides<Measurement> measurements) {
        double longest =
                Math.max(measurements.a().jumpSeconds(), measurements.b().jumpSeconds());
        Take jump =
                Take.of(longest + 2 * MARGIN_SECONDS, TakeKey.at(MARGIN_SECONDS).jumping(true));
        return new NamedTake("A held standing jump, pressed at " + MARGIN_SECONDS + " s", jump, Optional.empty());
    }

    /**
     * Neither side rejoins the other, so each trace is the one that {@code run} prints. The default take shows the jump
     * of the metrics, so it is played without the moves, or it would glide.
     */
    private Comparison play(Sides<Preset> presets, Sides<Measurement> measurements, NamedTake take, Level level) {
        Sides<Line> lines = Line.of(
                presets.map(Preset::name),
                presets.map(Preset::settings)
                        .map(settings -> takeName == null ? Tactics.NONE.confine(settings) : settings)
                        .map(settings -> Run.play(settings, level, take.take())));
        boolean walks = take.take().keys().stream()
                .anyMatch(key -> key.move() != null && !key.move().isAtRest());
        List<Quantity> quantities =
                walks ? List.of(Quantity.HEIGHT, Quantity.VERTICAL_VELOCITY, Quantity.SPEED) : Quantity.JUMP;
        String title = take.name() + (takeName == null && levelName == null ? "" : ", in " + level.name());
        return new Comparison(
                presets,
                measurements,
                lines,
                ChartPicture.of(title, lines.stream().toList(), quantities),
                Tally.NONE);
    }
}
