package dev.footwork.workbench.model.play;

import dev.footwork.files.LevelSource;
import dev.footwork.level.Spawn;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.MoveKind;
import dev.footwork.motor.state.Phase;
import dev.footwork.mover.Support;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Duet;
import dev.footwork.replay.Moment;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeRecorder;
import dev.footwork.replay.Trace;
import dev.footwork.replay.TraceMemory;

/** Live play: a take that is being recorded, and the two runs that play it as it grows. */
record Recording(TakeRecorder recorder, Duet duet, LevelSource level) {
    /** Live play moves on to a new take after this many seconds or rows, which bounds its traces' memory. */
    static final double LONGEST_SECONDS = 600;

    /** A trace grows by doubling, and at that moment needs this many times the memory of its rows. */
    static final int PEAK_WHILE_GROWING = 3;

    /** A take may run on to this many times its limit, while it waits for the leader to rest. */
    private static final int OVERRUN = 2;

    private static final double MOST_ROWS =
            Math.min(75_000, TraceMemory.ofThisJava().rows() / (Side.values().length * OVERRUN * PEAK_WHILE_GROWING));

    /** Starts a recording with both characters at rest. */
    static Recording start(Sides<Settings> settings, Levels levels, Spawn spawn, Duet.Lead lead) {
        TakeRecorder recorder = new TakeRecorder(spawn);
        return new Recording(
                recorder, new Duet(settings, levels.level(), spawn, recorder.keys(), lead), levels.source());
    }

    /**
     * Starts a recording with both characters exactly as they were at a time in a take. The input up to that time
     * becomes the start of the new take.
     */
    static Recording resume(Take take, Sides<Trace> traces, double time, Levels levels, Duet.Lead lead) {
        TakeRecorder recorder = new TakeRecorder(take.spawnIn(levels.level()), take.keysUntil(time));
        return new Recording(
                recorder, Duet.resume(traces, levels.level(), time, recorder.keys(), lead), levels.source());
    }

    /** Whether to move on to a new take. */
    boolean isFull(Moment leader, double time) {
        Sides<Trace> traces = duet.traces();
        double used = Math.max(
                time / LONGEST_SECONDS, Math.max(traces.a().rows(), traces.b().rows()) / MOST_ROWS);
        boolean rests =
                leader.phase() == Phase.NONE && leader.move() == MoveKind.NONE && leader.get(Channel.SPEED) == 0;
        return used >= (rests ? 1 : OVERRUN);
    }

    /** The latest moment, up to this time, from which a new take can start. */
    static Moment lastStand(Trace trace, double time) {
        int row = trace.rowAt(time);
        while (row > 0 && !canStartAt(trace, row)) {
            row--;
        }
        return new Moment(trace, row, 0);
    }

    /** A take starts upright, and a character that is ducked may have no room for that. */
    private static boolean canStartAt(Trace trace, int row) {
        return trace.support(row) != Support.AIR
                && trace.support(row) != Support.SLIDE
                && trace.get(Channel.DUCK_DEPTH, row) == 0;
    }
}
