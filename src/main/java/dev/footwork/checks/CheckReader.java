package dev.footwork.checks;

import dev.footwork.files.FileKind;
import dev.footwork.files.LevelLink;
import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.files.Links;
import dev.footwork.files.NamedTake;
import dev.footwork.files.Places;
import dev.footwork.files.TakeFile;
import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.Json;
import dev.footwork.files.text.JsonReader;
import dev.footwork.geometry.Extent;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Probe;
import dev.footwork.lab.reach.PlaceText;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3dc;

/** Reads a checks file. Paths in it are relative to the file's own folder. */
public final class CheckReader {
    static final int FORMAT = 1;

    private static final int MOST_RATES = 32;

    private final Path file;

    private CheckReader(Path file) {
        this.file = file;
    }

    public static Checklist read(Path file) throws BadInputException {
        return new CheckReader(file).checklist(JsonReader.read(file, FORMAT));
    }

    private Checklist checklist(Json.Fields root) throws BadInputException {
        FileKind.CHECKLIST.expect(root);
        root.allowOnly(List.of("format", "preset", "level", "tickRates", "window", "checks"));
        Json list = root.require("checks", "[{ \"metric\": \"apex\", \"min\": 1 }]");
        if (list.items().isEmpty()) {
            throw list.complaint("checks is empty, so nothing could ever break. Add a check.");
        }
        List<Double> rates = root.readAll("tickRates", value -> value.number(TimingSettings.TICK_RATE.legal()));
        if (rates.size() > MOST_RATES) {
            throw root.complaint("tickRates has over " + MOST_RATES + " rates. Keep those that the game runs at.");
        }
        return new Checklist(
                Links.nameOrPath(root.require("preset", "\"hero.json\""), file, Library.PRESETS),
                root.read("level", value -> LevelLink.read(value, file))
                        .orElse(new LevelSource.BuiltIn(BuiltInLevel.FLAT)),
                rates.stream().distinct().toList(),
                new PressWindow(root.number("window", PressWindow.LEGAL, PressWindow.DEFAULT.seconds())),
                root.readAll("checks", value -> check(value.fields())));
    }

    private Check check(Json.Fields check) throws BadInputException {
        if (check.find("probe").isPresent()) {
            return probe(check);
        }
        if (check.find("take").isPresent()) {
            return take(check);
        }
        if (check.find("metric").isPresent()) {
            return metric(check);
        }
        if (check.find("reach").isPresent()) {
            check.allowOnly(List.of("name", "reach", "fails"));
            Vector3dc point = check.require("reach", "[0, 12, -40]").vector(Places.COORDINATE);
            return new Check.Reaches(check.name(PlaceText.of(point)), point, check.flag("fails", false));
        }
        check.allowOnly(
                List.of("name", "probe", "take", "metric", "reach", "pace", "window", "fails", "endsIn", "min", "max"));
        throw check.complaint(check.place().subject()
                + " checks nothing. Give it a \"probe\", a \"take\", a \"metric\" or a \"reach\".");
    }

    private static Check probe(Json.Fields check) throws BadInputException {
        check.allowOnly(List.of("name", "probe", "pace", "window", "fails"));
        Json.Fields ends = check.require("probe", "{}").fields();
        ends.allowOnly(List.of("from", "to"));
        Probe probe = ProbeJson.read(ends, check.name(check.place().subject()));
        List<Pace> paces =
                check.read("pace", value -> List.of(value.choice(Pace.class))).orElse(Pace.BOTH);
        if (!check.flag("fails", false)) {
            return new Check.Makes(probe, paces, new PressWindow(check.number("window", PressWindow.LEGAL, 0)));
        }
        if (check.find("window").isPresent()) {
            throw check.complaint(check.place().subject() + " has both \"fails\" and \"window\". Keep one of them.");
        }
        return new Check.Fails(probe, paces);
    }

    /** Built-in names are tried before files, so that a name means the same whatever the working folder is. */
    private static NamedTake linkedTake(String link) throws BadInputException {
        return Library.TAKES.contains(link) ? Library.namedTake(link) : Library.take(link);
    }

    private Check take(Json.Fields check) throws BadInputException {
        check.allowOnly(List.of("name", "take", "endsIn"));
        Json value = check.require("take", "\"run.json\"");
        NamedTake take = value instanceof Json.Fields whole
                ? TakeFile.read(whole, file, "Take")
                : linkedTake(Links.nameOrPath(value, file, Library.TAKES));
        Json.Fields box = check.require("endsIn", "{ \"min\": [-1, 0, -9], \"max\": [1, 2, -7] }")
                .fields();
        box.allowOnly(List.of("min", "max"));
        Extent corner = Extent.of(box.require("min", "[-1, 0, -9]").vector(Places.COORDINATE));
        Extent opposite = Extent.of(box.require("max", "[1, 2, -7]").vector(Places.COORDINATE));
        return new Check.EndsIn(check.name(take.name()), take, corner.union(opposite));
    }

    private static Check metric(Json.Fields check) throws BadInputException {
        check.allowOnly(List.of("name", "metric", "min", "max"));
        Metric metric = check.require("metric", "\"apex\"").parsed(Metric::parse);
        Range limits = new Range(
                check.number("min", Target.VALUES, Double.NEGATIVE_INFINITY),
                check.number("max", Target.VALUES, Double.POSITIVE_INFINITY));
        if (Double.isInfinite(limits.min()) && Double.isInfinite(limits.max())) {
            throw check.complaint(check.place().subject() + " has no limit. Give it a \"min\", a \"max\" or both.");
        }
        if (limits.min() > limits.max()) {
            throw check.complaint(check.place().subject() + " has a \"min\" over its \"max\". Swap them.");
        }
        return new Check.Within(check.name(metric.label()), metric, limits);
    }
}
