package dev.footwork.workbench.model.play;

import dev.footwork.motor.settings.Range;
import dev.footwork.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleDoubleProperty;

/** The one time cursor that the views, the charts and the readouts share, and how it moves. Times are in seconds. */
public final class Transport {
    /** The playback speeds, as multiples of real time, fastest first. */
    public static final List<Double> SPEEDS = List.of(1.0, 0.5, 0.25, 0.1);

    /** A frame longer than this is a stall, and the rest of its time is dropped. */
    static final double LONGEST_FRAME = 0.2;

    private static final double SHORTEST_LOOP = 0.05;

    private final ReadOnlyDoubleWrapper time = new ReadOnlyDoubleWrapper();
    private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper(true);
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final ReadOnlyObjectWrapper<Optional<Range>> loop = new ReadOnlyObjectWrapper<>(Optional.empty());

    public double time() {
        return time.get();
    }

    public ReadOnlyBooleanProperty runningProperty() {
        return running.getReadOnlyProperty();
    }

    public boolean isRunning() {
        return running.get();
    }

    public DoubleProperty speedProperty() {
        return speed;
    }

    /** The part of the take that repeats; empty for all of it. */
    public ReadOnlyObjectProperty<Optional<Range>> loopProperty() {
        return loop.getReadOnlyProperty();
    }

    public Range loopWithin(double duration) {
        return loop.get().orElse(new Range(0, duration));
    }

    public void clearLoop() {
        loop.set(Optional.empty());
    }

    public void slowDown() {
        SPEEDS.stream().filter(each -> each < speed.get()).max(Double::compare).ifPresent(speed::set);
    }

    public void speedUp() {
        SPEEDS.stream().filter(each -> each > speed.get()).min(Double::compare).ifPresent(speed::set);
    }

    /** A loop is lengthened if it is too short. One that covers the whole take counts as no loop. */
    void setLoop(double from, double to, double duration) {
        double start = Math.max(0, Math.min(from, duration - SHORTEST_LOOP));
        double end = Math.min(duration, Math.max(to, start + SHORTEST_LOOP));
        loop.set(Optional.of(new Range(start, end)).filter(range -> range.length() < duration));
    }

    void moveTo(double seconds) {
        time.set(seconds);
    }

    void setRunning(boolean on) {
        running.set(on);
    }

    /** Runs from a time, with no loop. */
    void startAt(double seconds) {
        clearLoop();
        time.set(seconds);
        running.set(true);
    }

    /** Where one more frame brings the cursor. */
    double after(double frameSeconds) {
        return time.get() + speed.get() * Math.min(frameSeconds, LONGEST_FRAME);
    }

    /** Moves on by a frame through a take, going round at the end of the loop. */
    void advanceWithin(double frameSeconds, double duration) {
        if (running.get()) {
            Range range = loopWithin(duration);
            double next = after(frameSeconds);
            time.set(range.contains(next) ? next : range.min());
        }
    }

    public Workspace.Cursor capture() {
        return new Workspace.Cursor(time.get(), running.get(), speed.get(), loop.get());
    }

    public void restore(Workspace.Cursor cursor, double duration) {
        startAt(Math.min(cursor.time(), duration));
        running.set(cursor.running());
        speed.set(cursor.speed());
        cursor.loop().ifPresent(range -> setLoop(range.min(), range.max(), duration));
    }
}
