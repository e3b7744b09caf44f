package dev.footwork.cli;

import dev.footwork.files.Library;
import dev.footwork.files.recording.Axes;
import dev.footwork.files.recording.Recording;
import dev.footwork.files.recording.RecordingCsv;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Spelling;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.fit.Fit;
import dev.footwork.lab.fit.Fitter;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Setting;
import dev.footwork.replay.Take;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Finds the preset that moves like a recording. */
@Command(
        name = "fit",
        description = "Finds the preset that moves like a recording, and prints or writes it.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class FitCommand implements Callable<Integer> {
    private static final int LINE_WIDTH = 100;

    @Spec
    private CommandSpec spec;

    @Parameters(
            paramLabel = "RECORDING.csv",
            description = "Has the columns time (or t) and y (or height), and x and z if they are known.")
    private Path recordingFile;

    @Option(
            names = "--from",
            paramLabel = "PRESET",
            description = "The preset to start from. It gives whatever the recording cannot decide. Default: impulse.")
    private @Nullable String presetName;

    @Option(
            names = "--take",
            paramLabel = "TAKE",
            description = "The input that made the recording. Default: it is worked out from the motion.")
    private @Nullable String takeName;

    @Option(
            names = "--vary",
            paramLabel = "KEY",
            description = "A setting that may change. May be repeated. Default: all that a recording can decide.")
    private List<String> keys = new ArrayList<>();

    @Option(
            names = "--scale",
            paramLabel = "METRES",
            description = "The metres in one unit of the positions; negative if heights grow downward."
                    + " Default: the header's unit, or 1.")
    private @Nullable String scale;

    @Option(names = "--z-up", description = "The heights are in the column z.")
    private boolean zUp;

    @Option(names = "--out", paramLabel = "FILE", description = "Writes the preset there.")
    private @Nullable Path file;

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        Preset from = overrides.load(Objects.requireNonNullElse(presetName, "impulse"));
        List<Setting<?>> varied = varied();
        Optional<Take> take = takeName == null
                ? Optional.empty()
                : Optional.of(Library.take(takeName).take());
        Recording recording = RecordingCsv.read(recordingFile, axes());
        refuseToReplaceTheRecording();
        PrintWriter err = spec.commandLine().getErr();
        Fit fit = Fitter.fit(recording, from.settings(), take, varied, new ProgressLines(err));
        explain(fit, err);
        String source = String.valueOf(recordingFile.getFileName());
        Preset preset = presetName == null
                ? from.with(fit.settings())
                        .named(source.replaceFirst("(?<=.)\\.[^.]*$", ""), "Fitted to " + source + ".")
                : from.with(fit.settings());
        Printing.deliver(preset, file, spec.commandLine());
        return fit.isGood() ? 0 : Main.NOT_MET;
    }

    private Axes axes() throws InvalidSettingException {
        return new Axes(
                scale == null ? OptionalDouble.empty() : OptionalDouble.of(Axes.parseScale("--scale", scale)), zUp);
    }

    private void refuseToReplaceTheRecording() throws BadInputException {
        if (file != null
                && file.toAbsolutePath()
                        .normalize()
                        .equals(recordingFile.toAbsolutePath().normalize())) {
            throw new BadInputException(
                    file + " is the recording, so no preset was written over it. Choose another name.");
        }
    }

    private List<Setting<?>> varied() throws InvalidSettingException {
        List<Setting<?>> varied = new ArrayList<>();
        for (String key : keys) {
            varied.add(Spelling.setting(key));
        }
        return varied;
    }

    private static void explain(Fit fit, PrintWriter err) {
        err.println(fit.summary());
        fit.advice().forEach(err::println);
        fit.evidence()
                .figures()
                .forEach(figure -> err.println("  " + figure.metric().key() + " " + figure.text()));
        Printing.changes(
                fit.changes().stream()
                        .map(setting -> fit.settings().changeFrom(fit.start(), setting))
                        .toList(),
                err);
        list("The recording cannot decide these, so they are as they were:", fit.leftAlone(), err);
        list("These had to change, but other values would do as well:", fit.rough(), err);
        Printing.warnings(
                "the result",
                Measurement.of(fit.settings(), PressWindow.DEFAULT, List.of()).warnings(),
                err);
    }

    private static void list(String title, List<Setting<?>> settings, PrintWriter err) {
        if (!settings.isEmpty()) {
            String names = settings.stream().map(Setting::key).collect(Collectors.joining(", "));
            err.println(title);
            WordUtils.wrap(names, LINE_WIDTH).lines().forEach(line -> err.println("  " + line));
        }
    }
}
