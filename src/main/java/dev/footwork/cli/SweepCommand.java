package dev.footwork.cli;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Spelling;
import dev.footwork.lab.Metric;
import dev.footwork.lab.solve.Sweep;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.report.chart.SweepResult;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Measures a grid of settings. */
@Command(
        name = "sweep",
        description = "Measures a preset over a grid of settings, as CSV or a picture.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class SweepCommand implements Callable<Integer> {
    private static final Pattern AXIS = Pattern.compile("([^=]+)=([^:]+):([^:]+):([^:]+)");
    private static final Range THREADS = new Range(1, 1024);

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "PRESET", description = "A built-in name or a file.")
    private String presetName;

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=FROM:TO:COUNT",
            description = "An axis, such as jump.height=0.5:2:16. May be repeated; a picture takes one or two.")
    private List<String> ranges = new ArrayList<>();

    @Option(
            names = "--metric",
            split = ",",
            paramLabel = "METRIC",
            description = "What to measure; a picture shows the first. Default: all, or apex for a picture.")
    private List<String> metricKeys = new ArrayList<>();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Writes a table (.csv) or a picture (.png, .svg). May be repeated.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--threads",
            paramLabel = "COUNT",
            description = "Default: one for each core. It never changes the result.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    private PressWindowOption window = new PressWindowOption();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        Preset preset = overrides.load(presetName);
        List<Sweep.Axis> axes = new ArrayList<>();
        for (String range : ranges) {
            axes.add(axis(range));
        }
        Sweep sweep = Sweep.of(preset.settings(), axes, metrics(Sweep.corners(preset.settings(), axes)), window.get());
        PrintWriter err = spec.commandLine().getErr();
        sweep.idleAxes().forEach(idle -> err.println("footwork: " + idle));
        sweep.absentMetrics().forEach(absent -> err.println("footwork: " + absent));
        int count = (int) THREADS.parse("--threads", Integer.toString(threads));
        SweepResult result = new SweepResult(preset.name(), sweep, sweep.run(count, new ProgressLines(err)));
        if (files.isEmpty()) {
            spec.commandLine().getOut().print(result.csv());
        }
        for (Path file : files) {
            result.write(file);
            err.println("Wrote " + file);
        }
        return 0;
    }

    private List<Metric> metrics(Stream<Settings> swept) throws BadInputException, InvalidSettingException {
        boolean table = files.isEmpty();
        for (Path file : files) {
            if (!SweepResult.isPicture(file)) {
                table = true;
            } else if (ranges.size() > 2) {
                throw new BadInputException("A picture shows one or two settings. Vary fewer, or write a .csv.");
            }
        }
        List<Metric> metrics = new ArrayList<>();
        for (String key : metricKeys) {
            metrics.add(Metric.parse(key));
        }
        if (metrics.isEmpty()) {
            return table ? Metric.of(swept) : List.of(Metric.APEX);
        }
        return metrics.stream().distinct().toList();
    }

    private static Sweep.Axis axis(String text) throws InvalidSettingException {
        Matcher parts = AXIS.matcher(text);
        if (!parts.matches()) {
            throw new InvalidSettingException(
                    "--vary is \"" + text + "\". Write KEY=FROM:TO:COUNT, such as jump.height=0.5:2:16.");
        }
        return Sweep.Axis.parse(Spelling.numberSetting(parts.group(1)), parts.group(2), parts.group(3), parts.group(4));
    }
}
