package dev.footwork.cli;

import dev.footwork.files.BadInputException;
import dev.footwork.files.TextFiles;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.level.BuiltInLevel;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Run;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.report.ChartPicture;
import dev.footwork.report.Figures;
import dev.footwork.report.Quantity;
import dev.footwork.report.TextTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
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
        description = "Lists the metrics and the differing settings of two presets, and can chart their jumps.",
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

    @Option(names = "--out", paramLabel = "FILE", description = "Also writes the charts to this .png file.")
    private @Nullable Path picture;

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException {
        Sides<Preset> presets = new Sides<>(overrides.load(first), overrides.load(second));
        Sides<Measurement> measurements = measure(presets);
        if (picture != null) {
            draw(presets, measurements, picture);
            spec.commandLine().getErr().println("Wrote " + picture);
        }
        print(presets, measurements, spec.commandLine());
        return 0;
    }

    static Sides<Measurement> measure(Sides<Preset> presets) {
        return presets.map(Preset::settings).map(Measurement::of);
    }

    static void print(Sides<Preset> presets, Sides<Measurement> measurements, CommandLine command) {
        Sides<Settings> settings = presets.map(Preset::settings);
        TextTable table = new TextTable();
        table.add("Metric", presets.a().name(), presets.b().name(), "B - A");
        for (Metric metric : Metric.values()) {
            table.add(
                    Printing.title(metric),
                    Figures.value(metric, measurements.a()),
                    Figures.value(metric, measurements.b()),
                    Figures.difference(metric, measurements));
        }
        List<Setting<?>> differences = settings.a().differencesFrom(settings.b());
        table.add();
        table.add(differences.isEmpty() ? "No setting differs." : "Setting");
        differences.forEach(setting -> table.add(
                setting.key(), settings.a().text(setting), settings.b().text(setting)));
        table.lines().forEach(command.getOut()::println);
        measurements.forEach((side, measurement) -> Printing.warnings(side.name(), measurement, command.getOut()));
    }

    private static void draw(Sides<Preset> presets, Sides<Measurement> measurements, Path file)
            throws BadInputException {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new BadInputException("Cannot write the charts as " + file + ". End the name in .png.");
        }
        Sides<Settings> settings = presets.map(Preset::settings);
        double longest =
                Math.max(measurements.a().jumpSeconds(), measurements.b().jumpSeconds());
        Take jump =
                Take.of(longest + 2 * MARGIN_SECONDS, TakeKey.at(MARGIN_SECONDS).jumping(true));
        Sides<Trace> traces = settings.map(each -> Run.play(each, BuiltInLevel.FLAT.level(), jump));
        String title = "A held standing jump, pressed at " + MARGIN_SECONDS + " s";
        TextFiles.write(file, ChartPicture.png(title, presets.map(Preset::name), traces, Quantity.JUMP));
    }
}
