package dev.footwork.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.JsonWriter;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Warning;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Preset;
import dev.footwork.report.text.Figures;
import dev.footwork.report.text.TextTable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints metrics and warnings. */
@Command(
        name = "measure",
        description = "Measures the feel of one or more presets.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class)
final class MeasureCommand implements Callable<Integer> {

    /** A preset with the name or path that it was asked for by. */
    private record Result(String asked, Preset preset, Measurement measurement) {}

    @Spec
    private CommandSpec spec;

    @Parameters(arity = "1..*", paramLabel = "PRESET", description = "Built-in names or files.")
    private List<String> presets;

    @Option(names = "--json", description = "Prints JSON instead of a table.")
    private boolean asJson;

    @Mixin
    private PressWindowOption window = new PressWindowOption();

    @Mixin
    private Overrides overrides = new Overrides();

    @Override
    public Integer call() throws BadInputException, InvalidSettingException {
        List<Result> results = new ArrayList<>();
        for (String asked : presets) {
            Preset preset = overrides.load(asked);
            results.add(new Result(asked, preset, Measurement.of(preset.settings(), window.get(), Metric.ALL)));
        }
        PrintWriter out = spec.commandLine().getOut();
        if (asJson) {
            out.print(JsonWriter.write(json -> writeJson(results, json)));
        } else {
            printTable(results, out);
        }
        return 0;
    }

    private static void printTable(List<Result> results, PrintWriter out) {
        TextTable table = new TextTable();
        table.add(row("Metric", results, result -> result.preset().name()));
        for (Metric metric :
                Metric.of(results.stream().map(result -> result.preset().settings()))) {
            table.add(row(Printing.title(metric), results, result -> Figures.value(metric, result.measurement())));
        }
        table.lines().forEach(out::println);
        results.forEach(
                result -> Printing.warnings(result.asked(), result.measurement().warnings(), out));
    }

    private static List<String> row(String title, List<Result> results, Function<Result, String> cell) {
        return Stream.concat(Stream.of(title), results.stream().map(cell)).toList();
    }

    private static void writeJson(List<Result> results, JsonGenerator json) throws IOException {
        json.writeStartArray();
        for (Result result : results) {
            json.writeStartObject();
            json.writeStringField("preset", result.asked());
            json.writeStringField("name", result.preset().name());
            json.writeObjectFieldStart("metrics");
            for (Metric metric : Metric.of(Stream.of(result.preset().settings()))) {
                json.writeFieldName(metric.key());
                json.writeRawValue(jsonNumber(result.measurement().get(metric)));
            }
            json.writeEndObject();
            json.writeArrayFieldStart("warnings");
            for (Warning warning : result.measurement().warnings()) {
                json.writeString(Printing.line(warning));
            }
            json.writeEndArray();
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static String jsonNumber(OptionalDouble value) {
        return value.isEmpty() ? "null" : Decimals.shortest(Printing.rounded(value.getAsDouble()));
    }
}
