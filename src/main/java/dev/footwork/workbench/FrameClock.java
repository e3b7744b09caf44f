package dev.footwork.workbench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/**
 * Runs a frame at every refresh of the display. When nothing has moved for a while it dozes: JavaFX's pulses stop, and
 * a few frames a second keep an eye on files, gamepads and workers.
 */
final class FrameClock {
    /** The work of one frame. */
    interface Frame {
        /** Returns whether anything is moving. */
        boolean run(double seconds);
    }

    private enum State {
        AWAKE,
        DOZING,
        STOPPED
    }

    private static final double NANOSECOND = 1e-9;
    private static final double STILL_SECONDS_TO_DOZE = 1;

    /** This is shorter than a tap of a gamepad's button, which polling would otherwise miss. */
    private static final long DOZING_FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    private final Frame frame;
    private final AnimationTimer pulses = new Timer();
    private final Executor afterADozingFrame =
            CompletableFuture.delayedExecutor(DOZING_FRAME_NANOS, TimeUnit.NANOSECONDS, Platform::runLater);
    private boolean dozingFrameIsDue;
    private State state = State.AWAKE;
    private long lastPulseNanos;
    private double stillSeconds;

    FrameClock(Frame frame) {
        this.frame = frame;
    }

    /** Starts the clock, or brings it back to full rate. */
    void wake() {
        if (state != State.STOPPED) {
            state = State.AWAKE;
            stillSeconds = 0;
            pulses.start();
        }
    }

    /** Stops the clock. It cannot be woken again. */
    void stop() {
        state = State.STOPPED;
        pulses.stop();
    }

    private void doze() {
        pulses.stop();
        lastPulseNanos = 0;
        state = State.DOZING;
        if (!dozingFrameIsDue) {
            dozingFrameIsDue = true;
            afterADozingFrame.execute(this::runDozingFrame);
        }
    }

    private void runDozingFrame() {
        dozingFrameIsDue = false;
        if (state != State.DOZING) {
            return;
        }
        if (frame.run(DOZING_FRAME_NANOS * NANOSECOND)) {
            wake();
        } else {
            doze();
        }
    }

    private final class Timer extends AnimationTimer {
        @Override
        public void handle(long nanos) {
            double seconds = lastPulseNanos == 0 ? 0 : (nanos - lastPulseNanos) * NANOSECOND;
            lastPulseNanos = nanos;
            stillSeconds = frame.run(seconds) ? 0 : stillSeconds + seconds;
            if (stillSeconds > STILL_SECONDS_TO_DOZE) {
                doze();
            }
        }
    }
}
