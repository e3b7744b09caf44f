package dev.footwork.lab.fit.play;

import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.replay.Run;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The motor with one set of settings on a flat floor. It remembers what it has played, for a search asks again. */
public final class Rehearsal {
    /** Comparing one recorded value, and its share of the algebra of a descent, take about as long as so many ticks. */
    private static final double TICKS_A_VALUE = 0.35;

    /** A rough span may take this share of the speed, and last so many seconds for each metre of the drag's fade. */
    private static final double MOST_SLOWING = 0.1;

    private static final double SPAN_PER_FADE = 0.01;

    private record Jump(List<Integer> plan, boolean ofFeet) {}

    private final Settings settings;
    private final Effort effort;
    private final double arcSpan;
    private final double tickRate;
    private final Map<Double, Stage> stagesBySpan = new HashMap<>();
    private final Map<Jump, Arc> arcs = new HashMap<>();
    private final Map<Episode<?>, double[]> misses = new HashMap<>();

    /** A standing jump holds air drag steady for {@code arcSpan} seconds at a time. */
    Rehearsal(Settings settings, Effort effort, double arcSpan) {
        this.settings = settings;
        this.effort = effort;
        this.arcSpan = arcSpan;
        tickRate = settings.get(TimingSettings.TICK_RATE);
    }

    /** One that another thread may play. */
    public Rehearsal under(Settings others) {
        return new Rehearsal(others, effort, arcSpan);
    }

    public Settings settings() {
        return settings;
    }

    public double tickRate() {
        return tickRate;
    }

    /** The number of the first tick that sees what a take does at a time. */
    int tickAt(double time) {
        return (int) Math.ceil((time - Run.TIME_TOLERANCE) * tickRate);
    }

    /** A run covers so much ground in a flight that it has to be played exactly as the real motor does. */
    Stage forRuns() {
        return stage(Flight.DRAG_SPAN);
    }

    /** A search would exploit the error of long spans in a drag that is strong, or that fades within a few of them. */
    private Stage forArcs() {
        double fade = settings.get(GravitySettings.AIR_DRAG_FADE);
        double steady = Math.min(
                MOST_SLOWING / settings.get(GravitySettings.AIR_DRAG), fade > 0 ? SPAN_PER_FADE * fade : arcSpan);
        return stage(steady < arcSpan ? Flight.DRAG_SPAN : arcSpan);
    }

    private Stage stage(double dragSpan) {
        return stagesBySpan.computeIfAbsent(dragSpan, span -> new Stage(settings, span, effort));
    }

    Arc arc(List<Integer> plan, boolean ofFeet) {
        return arcs.computeIfAbsent(
                new Jump(plan, ofFeet), jump -> new Arc(forArcs(), plan, ofFeet, tickAt(effort.longestJump())));
    }

    public Arc heldJump(boolean ofFeet) {
        return arc(List.of(Arc.AT_THE_TOP), ofFeet);
    }

    public double[] missesOf(Episode<?> episode) {
        effort.spend(episode.count() * TICKS_A_VALUE);
        double[] known = misses.get(episode);
        if (known == null) {
            // An episode may ask for those of its parts, which computeIfAbsent does not allow.
            known = episode.misses(this);
            misses.put(episode, known);
        }
        return known;
    }
}
