package dev.footwork.checks;

import dev.footwork.files.NamedTake;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Extent;
import dev.footwork.lab.Measurement;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Probe;
import dev.footwork.lab.ProbeResult;
import dev.footwork.lab.reach.PlaceText;
import dev.footwork.lab.reach.Route;
import dev.footwork.lab.solve.Target;
import dev.footwork.lab.trial.Pace;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Range;
import dev.footwork.replay.Ending;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.joml.Vector3dc;

/** One thing that must stay true of a preset. */
public sealed interface Check {
    /** Whether a check holds, and what was seen. */
    record Finding(boolean holds, String text) {}

    String name();

    Finding judge(Subject on);

    /** A jump that must be possible at one of the given paces, with at least the given press window. */
    record Makes(Probe probe, List<Pace> paces, PressWindow least) implements Check {
        @Override
        public String name() {
            return probe.name();
        }

        @Override
        public Finding judge(Subject on) {
            Map<Pace, ProbeResult> results = probe.run(on.settings, on.level, least);
            boolean holds = paces.stream()
                    .anyMatch(pace -> Objects.requireNonNull(results.get(pace)).margin() >= least.seconds());
            String wish = least.seconds() > 0 ? "must be made with " + least.text() : "must be made";
            return new Finding(holds, wish + "; " + describe(paces, results));
        }
    }

    /** A barrier: a jump that must be impossible with any timing, at every one of the given paces. */
    record Fails(Probe probe, List<Pace> paces) implements Check {
        @Override
        public String name() {
            return probe.name();
        }

        @Override
        public Finding judge(Subject on) {
            Map<Pace, ProbeResult> results = probe.run(on.settings, on.level);
            return new Finding(
                    paces.stream()
                            .allMatch(pace ->
                                    Objects.requireNonNull(results.get(pace)).isMissed()),
                    "must fail; " + describe(paces, results));
        }
    }

    /** A take after which the feet must be inside a box, with no respawn on the way. */
    record EndsIn(String name, NamedTake take, Extent box) implements Check {
        /** A tolerance in metres, so that feet that stand on the floor of the box count as inside it. */
        private static final double TOUCHING = 1e-6;

        @Override
        public Finding judge(Subject on) {
            Ending ending = Ending.of(on.settings, on.level, take.take());
            Vector3dc feet = ending.feet();
            OptionalDouble respawn = ending.firstRespawn();
            String seen = respawn.isPresent()
                    ? "it respawns at " + Decimals.fixed(respawn.getAsDouble(), 2) + " s"
                    : "it ends at " + text(feet);
            return new Finding(
                    respawn.isEmpty() && box.isNear(feet, TOUCHING),
                    "must end between %s and %s; %s".formatted(text(box.least()), text(box.greatest()), seen));
        }

        private static String text(Vector3dc point) {
            return DoubleStream.of(point.x(), point.y(), point.z())
                    .mapToObj(part -> Decimals.fixed(part, 2))
                    .collect(Collectors.joining(", ", "[", "]"));
        }
    }

    /** A place that must be reached from the spawn, or to which no way may be found. */
    record Reaches(String name, Vector3dc point, boolean fails) implements Check {
        @Override
        public Finding judge(Subject on) {
            String wish = fails ? "must be out of reach; " : "must be reached; ";
            try {
                Optional<Route> route = on.routeTo(point);
                return new Finding(
                        route.isEmpty() == fails, wish + (route.isPresent() ? "it is " : "") + PlaceText.of(route));
            } catch (BadInputException e) {
                return new Finding(false, wish + StringUtils.stripEnd(e.getMessage(), "."));
            }
        }
    }

    /** A metric that must exist and stay within two limits. Either limit may be infinite. */
    record Within(String name, Metric metric, Range limits) implements Check {
        @Override
        public Finding judge(Subject on) {
            Measurement measured = Measurement.of(on.settings, on.window, List.of(metric));
            OptionalDouble value = measured.get(metric);
            String none = metric.appliesTo(on.settings) ? "there is none" : "its move is off";
            String lack = measured.unmeasured().isEmpty() ? none : "it takes too many ticks to measure";
            boolean holds = targets().allMatch(target -> target.isMetBy(value.orElse(Double.NaN)));
            String wish = targets().map(Target::exactWish).collect(Collectors.joining(" and "));
            return new Finding(
                    holds,
                    "must be " + wish + "; "
                            + (value.isPresent() ? "it is " + metric.text(value.getAsDouble()) : lack));
        }

        private Stream<Target> targets() {
            return Stream.of(
                            new Target(metric, Target.Relation.AT_LEAST, limits.min()),
                            new Target(metric, Target.Relation.AT_MOST, limits.max()))
                    .filter(target -> Double.isFinite(target.value()));
        }
    }

    private static String describe(List<Pace> paces, Map<Pace, ProbeResult> results) {
        return paces.stream()
                .map(pace -> pace.label().toLowerCase(Locale.ROOT) + ": "
                        + Objects.requireNonNull(results.get(pace)).text())
                .collect(Collectors.joining("; "));
    }
}
