package dev.footwork.workbench;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.input.DrivingKey;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.state.Button;
import dev.footwork.replay.Side;
import dev.footwork.workbench.dialogs.SystemFilePicker;
import dev.footwork.workbench.model.presets.Slot;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.control.Slider;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/** The real window, on the display that DISPLAY names: its frame rates, its idle cost, and a long soak. */
public final class WindowBenchmark {
    /** On two cores the compiler takes about a minute to finish. */
    private static final int WARM_UPS = 6;

    private static final int ROUNDS = 9;
    private static final double SPELL_SECONDS = 3;
    private static final double SOAK_SECONDS_A_CHANGE = 4;

    private final Models models = ModelsFixture.modelsIn(BuiltInLevel.COURSE, ModelsFixture.realThreads(fault -> {}));
    private final Stage stage = WindowFixture.open(models, SystemFilePicker::new);

    private WindowBenchmark() {}

    /** The conditions take turns, so that a noisy spell does not fall on one alone. */
    public static void report() throws NoWindowException, InterruptedException {
        WindowBenchmark window = open();
        List<double[]> rounds = IntStream.range(0, WARM_UPS + ROUNDS)
                .mapToObj(round -> new double[] {window.play(false), window.play(true), window.review(), window.drag()})
                .skip(WARM_UPS)
                .toList();
        double[] rates = IntStream.range(0, 4)
                .mapToDouble(i ->
                        rounds.stream().mapToDouble(round -> round[i]).sorted().toArray()[ROUNDS / 2])
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "frames a second: %.1f playing with charts hidden, %.1f playing, %.1f reviewing, %.1f dragging%n",
                rates[0],
                rates[1],
                rates[2],
                rates[3]);
        System.out.printf(
                Locale.ROOT,
                "dragging keeps %.2f of reviewing, and %.2f of playing with charts hidden%n",
                rates[3] / rates[2],
                rates[3] / rates[0]);
        System.out.printf(Locale.ROOT, "paused: %.1f %% of one core%n", 100 * window.pausedShare());
    }

    /** Plays, and keeps changing the level, the presets and the theme. The last column should stay level. */
    public static void soak(int minutes) throws NoWindowException {
        WindowBenchmark window = open();
        int changes = 0;
        long start = System.nanoTime();
        for (int minute = 1; minute <= minutes; minute++) {
            do {
                int change = changes++;
                WindowFixture.read(() -> window.change(change));
                window.frames(SOAK_SECONDS_A_CHANGE, window::drive);
            } while (System.nanoTime() - start < TimeUnit.MINUTES.toNanos(minute)
                    || changes % BuiltInLevel.values().length != 0);
            System.gc();
            System.out.printf(
                    "minute %d, %d changes, %d threads: %d MB of live heap%n",
                    minute,
                    changes,
                    Thread.activeCount(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
        }
    }

    private static WindowBenchmark open() throws NoWindowException {
        Toolkit.start();
        return new WindowBenchmark();
    }

    private int change(int count) {
        models.levels().open(new LevelSource.BuiltIn(BuiltInLevel.values()[count % BuiltInLevel.values().length]));
        models.presets()
                .load(
                        Side.values()[count % 2],
                        Slot.of(Library.builtInPreset(Library.PRESETS.get(count * 5 % Library.PRESETS.size()))));
        models.preferences().lightThemeProperty().set(count / 8 % 2 == 1);
        return count;
    }

    private double play(boolean charts) {
        WindowFixture.read(() -> {
            stage.getScene().lookup("#analysis").setVisible(charts);
            models.pilot().goTo(models.levels().level().spawn());
            return charts;
        });
        return frames(SPELL_SECONDS, this::drive);
    }

    /** Hops on the spot, so that every condition draws the same part of the course. */
    private void drive(double time) {
        if (time % 1 < 0.5) {
            models.pilot().press(DrivingKey.of(Button.JUMP));
        } else {
            models.pilot().release(DrivingKey.of(Button.JUMP));
        }
    }

    /** Plays the take in review with no slider touched. A drag draws the same frames, so this is its baseline. */
    private double review() {
        WindowFixture.read(this::replay);
        return frames(SPELL_SECONDS, time -> {});
    }

    private boolean replay() {
        models.player().pause();
        models.player().seek(0);
        models.player().togglePause();
        return true;
    }

    private double drag() {
        Slider slider = WindowFixture.read(() -> {
            replay();
            Slider gravity = (Slider) stage.getScene().lookup("#gravity-acceleration .slider");
            gravity.fireEvent(button(MouseEvent.MOUSE_PRESSED));
            return gravity;
        });
        double rate =
                frames(SPELL_SECONDS, time -> slider.setValue(20 + 10 * Math.sin(2 * Math.PI * time / SPELL_SECONDS)));
        Platform.runLater(() -> slider.fireEvent(button(MouseEvent.MOUSE_RELEASED)));
        // The slow metrics follow the end of a drag, and must not fall on the next condition.
        frames(1, time -> {});
        return rate;
    }

    private static MouseEvent button(EventType<MouseEvent> type) {
        return new MouseEvent(
                type,
                0,
                0,
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                true,
                false,
                false,
                null);
    }

    private double pausedShare() throws InterruptedException {
        Platform.runLater(models.player()::pause);
        TimeUnit.SECONDS.sleep(15);
        Duration before = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
        TimeUnit.SECONDS.sleep(10);
        return ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .minus(before)
                        .toMillis()
                / 1e4;
    }

    /** Does something in each frame for a while, and returns the frames a second. */
    private double frames(double seconds, DoubleConsumer action) {
        CompletableFuture<Double> rate = new CompletableFuture<>();
        long start = System.nanoTime();
        Platform.runLater(new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long nanos) {
                double time = (System.nanoTime() - start) / 1e9;
                frames++;
                action.accept(time);
                if (time > seconds) {
                    stop();
                    rate.complete(frames / time);
                }
            }
        }::start);
        return rate.join();
    }
}
