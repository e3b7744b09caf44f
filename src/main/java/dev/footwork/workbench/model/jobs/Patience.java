package dev.footwork.workbench.model.jobs;

import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.value.ObservableValue;

/** Tells when results have been stale for long enough to be marked. The quick reruns of a drag would only flicker. */
public final class Patience {
    private static final double SECONDS = 0.5;

    private final ObservableValue<Boolean> stale;
    private final ReadOnlyBooleanWrapper lost = new ReadOnlyBooleanWrapper();
    private double waitedSeconds;

    /** The wait starts again with each new result, even if a newer one is already on its way. */
    public Patience(ObservableValue<Boolean> stale, ObservableValue<?> result) {
        this.stale = stale;
        result.addListener((property, old, changed) -> waitedSeconds = 0);
    }

    public ReadOnlyBooleanProperty lostProperty() {
        return lost.getReadOnlyProperty();
    }

    public void advance(double frameSeconds) {
        waitedSeconds = stale.getValue() ? waitedSeconds + frameSeconds : 0;
        lost.set(waitedSeconds > SECONDS);
    }
}
