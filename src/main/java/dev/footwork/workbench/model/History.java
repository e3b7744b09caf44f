package dev.footwork.workbench.model;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.WritableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** Undo and redo. A change gives a holder a new immutable value, so undoing it gives the holder its old value back. */
public final class History {
    private static final int MOST_STEPS = 1000;

    /** A value that a holder had. */
    private record Earlier<T>(WritableValue<T> holder, T value) {
        /** Returns what restores the value that this replaces. */
        Earlier<T> restore() {
            Earlier<T> replaced = new Earlier<>(holder, holder.getValue());
            holder.setValue(value);
            return replaced;
        }

        @SuppressWarnings("unchecked") // One holder has one type.
        <U> Earlier<?> amended(WritableValue<U> of, UnaryOperator<U> change) {
            return holder.equals(of) ? new Earlier<>(of, change.apply((U) value)) : this;
        }
    }

    private final ObservableList<Deque<Earlier<?>>> past = FXCollections.observableArrayList();
    private final ObservableList<Deque<Earlier<?>>> future = FXCollections.observableArrayList();
    private boolean inGesture;
    private boolean gestureHasStep;
    private boolean midGesture;
    private boolean joining;

    /** Changes a value, as a step of its own or as part of the gesture that is under way. */
    public <T> void set(WritableValue<T> holder, T value) {
        if (Objects.equals(value, holder.getValue())) {
            return;
        }
        midGesture = inGesture && gestureHasStep;
        if (!midGesture && !joining) {
            past.add(new ArrayDeque<>());
        }
        if (past.size() > MOST_STEPS) {
            past.remove(0);
        }
        Deque<Earlier<?>> step = past.get(past.size() - 1);
        if (step.stream().noneMatch(earlier -> earlier.holder().equals(holder))) {
            step.push(new Earlier<>(holder, holder.getValue()));
        }
        gestureHasStep = true;
        future.clear();
        holder.setValue(value);
    }

    /** Makes a change that is more than setting a value. Undo runs {@code back}. */
    public void perform(Runnable change, Runnable back) {
        set(
                new SimpleBooleanProperty() {
                    @Override
                    public void set(boolean done) {
                        super.set(done);
                        (done ? change : back).run();
                    }
                },
                true);
    }

    /** Makes a change that undo must not take back, such as a save, by applying it to every recorded step too. */
    public <T> void amend(WritableValue<T> holder, UnaryOperator<T> change) {
        Stream.concat(past.stream(), future.stream()).forEach(step -> {
            List<Earlier<?>> before = List.copyOf(step);
            step.clear();
            before.forEach(earlier -> step.add(earlier.amended(holder, change)));
        });
        holder.setValue(change.apply(holder.getValue()));
    }

    public void forget() {
        past.clear();
        future.clear();
    }

    /** Makes all changes until {@link #endGesture} one step, as a drag should be. */
    public void beginGesture() {
        inGesture = true;
        gestureHasStep = false;
    }

    public void endGesture() {
        inGesture = false;
    }

    public void asOneStep(Runnable changes) {
        beginGesture();
        try {
            changes.run();
        } finally {
            endGesture();
        }
    }

    /**
     * For a change whose consequences arrive later. The executor adds its changes to the step that is the latest now,
     * unless another has come since.
     */
    public Executor sequel() {
        Optional<Deque<Earlier<?>>> first = latestStep();
        return changes -> {
            joining = first.isPresent() && first.equals(latestStep());
            try {
                changes.run();
            } finally {
                joining = false;
            }
        };
    }

    /** Whether the latest change continued a gesture that had already changed something. */
    public boolean isMidGesture() {
        return midGesture;
    }

    public boolean isInGesture() {
        return inGesture;
    }

    public void undo() {
        step(past, future);
    }

    public void redo() {
        step(future, past);
    }

    public BooleanBinding nothingToUndo() {
        return Bindings.isEmpty(past);
    }

    public BooleanBinding nothingToRedo() {
        return Bindings.isEmpty(future);
    }

    private Optional<Deque<Earlier<?>>> latestStep() {
        return past.isEmpty() ? Optional.empty() : Optional.of(past.get(past.size() - 1));
    }

    private void step(List<Deque<Earlier<?>>> from, List<Deque<Earlier<?>>> to) {
        if (!from.isEmpty()) {
            gestureHasStep = false;
            midGesture = false;
            Deque<Earlier<?>> back = new ArrayDeque<>();
            from.remove(from.size() - 1).forEach(earlier -> back.push(earlier.restore()));
            to.add(back);
        }
    }
}
