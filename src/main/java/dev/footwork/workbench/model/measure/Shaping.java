package dev.footwork.workbench.model.measure;

import dev.footwork.engines.Capability;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.Metric;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.solve.Solution;
import dev.footwork.lab.solve.Solver;
import dev.footwork.lab.solve.Target;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Solves for the settings while a handle on the jump is dragged. A drag is one step to undo, and pins nothing. */
public final class Shaping {
    /** A wish is rounded to this many significant digits, which is finer than a pointer can aim. */
    private static final int DIGITS = 3;

    /**
     * One drag. Each of its wishes is solved from the same start, so the held figures cannot drift.
     *
     * @param pins those that held when the drag began
     */
    private record Gesture(Side side, Preset start, List<Target> pins) {}

    /** @param stops the pins that kept a wish from being asked for in full */
    private record Answer(Gesture gesture, Solution solution, List<Target> stops, String remark) {}

    private final PresetEditor presets;
    private final Measurements measurements;
    private final Function<Side, List<Target>> holdingPins;
    private final Notices notices;
    private final LatestJob<Answer> job;
    private @Nullable Gesture gesture;
    private @Nullable Answer latest;
    private Sides<Settings> applied;
    private boolean released;

    Shaping(
            PresetEditor presets,
            Measurements measurements,
            Function<Side, List<Target>> holdingPins,
            Notices notices,
            LatestJob.Threads threads) {
        this.presets = presets;
        this.measurements = measurements;
        this.holdingPins = holdingPins;
        this.notices = notices;
        applied = presets.settings();
        job = new LatestJob<>(threads, this::apply);
        job.busyProperty().subscribe(this::endIfDone);
    }

    /** Asks for these values, in the metrics' own units. The first call after a release starts a new gesture. */
    public void drag(Side side, Map<Metric, Double> wishes) {
        Gesture now = gesture == null || released || gesture.side() != side ? begin(side) : gesture;
        List<Target> targets = wishes.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(wish -> target(wish.getKey(), wish.getValue()))
                .toList();
        Answer known = latest;
        PressWindow window = measurements.window();
        job.request(() -> known != null && settles(known, targets) ? known : solve(now, targets, window));
    }

    /** Ends the gesture as soon as its last wish has been applied. */
    public void release() {
        released = true;
        endIfDone();
    }

    private Gesture begin(Side side) {
        job.abandon();
        Gesture begun = new Gesture(side, presets.slot(side).preset(), holdingPins.apply(side));
        gesture = begun;
        latest = null;
        released = false;
        applied = presets.settings();
        presets.history().beginGesture();
        return begun;
    }

    private void endIfDone() {
        if (gesture != null && released && !job.busyProperty().get()) {
            end();
        }
    }

    private void end() {
        gesture = null;
        presets.history().endGesture();
    }

    private static Target target(Metric metric, double value) {
        return new Target(metric, Target.Relation.EQUALS, Decimals.round(Target.VALUES.clamp(value), DIGITS));
    }

    /** Finding a limit is slow, so it is not found again for a wish that is still beyond it. */
    private static boolean settles(Answer known, List<Target> wishes) {
        return known.stops().isEmpty()
                && wishes.stream()
                        .allMatch(wish -> known.solution().readings().stream()
                                .anyMatch(reading -> reading.target().equals(wish) || isBeyond(reading, wish)));
    }

    private static boolean isBeyond(Solution.Reading limit, Target wish) {
        return limit.isMissed()
                && limit.target().gauge().equals(wish.gauge())
                && (limit.target().value() - limit.value()) * (wish.value() - limit.value()) > 0;
    }

    private static Answer solve(Gesture gesture, List<Target> wishes, PressWindow window) {
        List<Target> stops = gesture.pins().stream()
                .filter(pin -> wishes.stream().anyMatch(wish -> stops(pin, wish)))
                .toList();
        List<Target> targets = Stream.concat(wishes.stream().map(wish -> within(stops, wish)), gesture.pins().stream())
                .distinct()
                .toList();
        Solution solution = new Solver(gesture.start().settings(), targets, window)
                .solveKeepingTheJump(Capability.freeIn(gesture.start()), Progress.UNWATCHED);
        return new Answer(gesture, solution, stops, remark(gesture.side(), stops, solution));
    }

    private static boolean stops(Target pin, Target wish) {
        return pin.gauge().equals(wish.gauge()) && !pin.isMetBy(wish.value());
    }

    /** A wish goes as far as the pin that stops it. */
    private static Target within(List<Target> stops, Target wish) {
        return stops.stream()
                .filter(pin -> stops(pin, wish))
                .findFirst()
                .map(pin -> new Target(pin.gauge(), Target.Relation.EQUALS, pin.value()))
                .orElse(wish);
    }

    private static String remark(Side side, List<Target> stops, Solution solution) {
        Stream<String> pinned = stops.stream()
                .map(pin -> "%s is pinned %s. Click the pin away to free it."
                        .formatted(pin.gauge().label(), pin.wish()));
        String obstacles = Stream.concat(pinned, solution.misses().stream()).collect(Collectors.joining(" "));
        return obstacles.isEmpty() ? SolveNews.of(side, solution) : obstacles;
    }

    /** Any other edit, such as an undo, ends the gesture and wins over an answer that was still on its way. */
    private void apply(Answer answer) {
        if (!presets.settings().equals(applied)) {
            job.abandon();
            end();
            return;
        }
        latest = answer;
        presets.edit(List.of(answer.gesture().side()), any -> answer.solution().settings());
        applied = presets.settings();
        notices.inform(answer.remark());
    }
}
