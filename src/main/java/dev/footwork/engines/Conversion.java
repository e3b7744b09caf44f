package dev.footwork.engines;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A preset's settings beside those that a destination will play, and the account of what is lost on the way. */
public record Conversion(Settings from, Settings to, Capability capability, OwnRules ownRules) {
    /** What the nearest values keep of a jump and a run. */
    private static final List<Metric> ESSENCE =
            List.of(Metric.APEX, Metric.AIR_TIME, Metric.TOP_SPEED, Metric.TIME_TO_TOP_SPEED);

    private static final Section NO_LOSS =
            new Section("Nothing is lost", List.of("the target plays every setting as it is"));

    /** A heading and its lines. */
    public record Section(String title, List<String> lines) {}

    /**
     * What a destination does by rules that our motor does not have, so that no run of ours can measure it.
     *
     * @param metrics its values, which take the place of the measured ones
     * @param lines what no metric shows
     */
    public record OwnRules(Map<Metric, OptionalDouble> metrics, List<String> lines) {
        static final OwnRules NONE = new OwnRules(Map.of(), List.of());
    }

    /** Each value that the destination can hold is taken as it is. */
    public static Conversion direct(Settings settings, Capability capability) {
        return new Conversion(settings, capability.fit(settings), capability, OwnRules.NONE);
    }

    /** With the held values turned to make up for the fixed ones. Empty if there is nothing to make up for. */
    public Optional<Conversion> nearest(Progress progress) {
        if (Catalogue.ALL.stream().noneMatch(setting -> capability.replaces(setting, from))) {
            return Optional.empty();
        }
        Settings solved = new Solver(to, Target.keeping(from, ESSENCE), PressWindow.DEFAULT)
                .solve(capability::holds, progress)
                .settings();
        return solved.equals(to) ? Optional.empty() : Optional.of(new Conversion(from, solved, capability, ownRules));
    }

    /** It measures both sides, which takes a moment. No section is empty, and there is at least one. */
    public List<Section> account() {
        List<Section> losses = Stream.of(
                        new Section(
                                "The target cannot express these, and has its own values",
                                changes(setting -> !capability.holds(setting)
                                        && setting.appliesTo(from)
                                        && setting.appliesTo(to))),
                        new Section(
                                "These were changed to make up for that",
                                changes(setting -> capability.holds(setting) && setting.appliesTo(to))),
                        new Section("The metrics move", moves()),
                        new Section("The target moves by rules of its own", ownRules.lines()),
                        new Section("These are not exported", lacked()))
                .filter(section -> !section.lines().isEmpty())
                .toList();
        return losses.isEmpty() ? List.of(NO_LOSS) : losses;
    }

    private List<String> changes(Predicate<Setting<?>> which) {
        return Catalogue.differences(from, to).stream()
                .filter(which)
                .map(setting -> to.changeFrom(from, setting))
                .toList();
    }

    /** A line for each group. */
    private List<String> lacked() {
        return Catalogue.GROUPS.stream()
                .map(group -> group.settings().stream()
                        .filter(setting -> capability.lacked().contains(setting) && setting.appliesTo(from))
                        .map(Setting::key)
                        .collect(Collectors.joining(", ")))
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private List<String> moves() {
        if (ownRules.metrics().isEmpty()
                && Catalogue.differences(from, to).stream().noneMatch(setting -> setting.appliesTo(from))) {
            return List.of();
        }
        Map<Metric, OptionalDouble> before = Measurement.of(from).metrics();
        Map<Metric, OptionalDouble> after = new HashMap<>(Measurement.of(to).metrics());
        after.putAll(ownRules.metrics());
        return Metric.ALL.stream()
                .filter(metric -> !text(metric, before).equals(text(metric, after)))
                .map(metric -> metric.key() + " " + text(metric, before) + " → " + text(metric, after))
                .toList();
    }

    private static String text(Metric metric, Map<Metric, OptionalDouble> values) {
        return values.getOrDefault(metric, OptionalDouble.empty()).stream()
                .mapToObj(metric::text)
                .findFirst()
                .orElse("none");
    }
}
