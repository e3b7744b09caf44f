package dev.footwork.workbench.model.fit;

import dev.footwork.files.GameTrace;
import dev.footwork.files.LevelSource;
import dev.footwork.files.NamedTake;
import dev.footwork.files.recording.Axes;
import dev.footwork.lab.fit.Fit;
import dev.footwork.lab.fit.Fitter;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.InvalidSettingException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Side;
import dev.footwork.replay.Take;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.Errand;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.link.GameRecordings;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Shows a recording over the charts, with a take that follows it on the flat level, and fits a side to it. */
public final class Fits {
    private static final LevelSource FLAT = new LevelSource.BuiltIn(BuiltInLevel.FLAT);

    /** A fit, and the side that was given it. */
    public record Fitted(Side side, Fit fit) {}

    /** A recording, and the fit that gave the take on show, if one did. */
    public record Shown(OpenRecording recording, Optional<Fitted> fitted) {}

    private final PresetEditor presets;
    private final Levels levels;
    private final Player player;
    private final GameRecordings lines;
    private final Errands errands;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<Optional<Shown>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());

    /** What each line in the charts is of. It is kept for as long as the line is. */
    private final Map<GameTrace, Shown> known = new WeakHashMap<>();

    private @Nullable Errand fitting;

    public Fits(
            PresetEditor presets,
            Levels levels,
            Player player,
            GameRecordings lines,
            Errands errands,
            Notices notices) {
        this.presets = presets;
        this.levels = levels;
        this.player = player;
        this.lines = lines;
        this.errands = errands;
        this.notices = notices;
        lines.shownProperty().subscribe(line -> shown.set(line.map(known::get)));
    }

    /** It is empty unless the take on show is a recording's. */
    public ReadOnlyObjectProperty<Optional<Shown>> shownProperty() {
        return shown.getReadOnlyProperty();
    }

    /** How near the fitted side is, for as long as it keeps what the fit gave it. */
    public ObservableValue<String> statusProperty() {
        return presets.settingsProperty()
                .flatMap(settings -> shown.map(now -> now.flatMap(Shown::fitted)
                        .filter(fitted -> settings.get(fitted.side).equals(fitted.fit.settings()))
                        .map(fitted -> fitted.side + " is "
                                + Fit.length(fitted.fit.error().total()) + " from it.")
                        .orElse("")));
    }

    /** Reads on a worker. If the file is bad, nothing changes and {@code opened} is not run. */
    public void open(Path file, Side side, Runnable opened) {
        List<String> doubts = new CopyOnWriteArrayList<>();
        errands.start(
                "Reading " + file.getFileName(), progress -> OpenRecording.readSomehow(file, doubts::add), read -> {
                    Runnable onTheFlat = () -> {
                        show(new Shown(read, Optional.empty()), read.preview().take(), side);
                        opened.run();
                        notices.inform(read.name()
                                + " is the dashed line in the charts. Press Fit A or Fit B to copy its feel.");
                        doubts.forEach(notices::complain);
                    };
                    if (levels.isAt(FLAT)) {
                        onTheFlat.run();
                    } else {
                        levels.open(FLAT, onTheFlat);
                    }
                });
    }

    /** Reads the recording on show again, with a scale as it was typed. With none, the file's own units count. */
    public void reread(String scale, boolean zUp) {
        try {
            OptionalDouble metres =
                    scale.isBlank() ? OptionalDouble.empty() : OptionalDouble.of(Axes.parseScale("The scale", scale));
            shown.get().map(Shown::recording).ifPresent(old -> reread(old, new Axes(metres, zUp)));
        } catch (InvalidSettingException e) {
            notices.complain(e.getMessage());
        }
    }

    private void reread(OpenRecording old, Axes axes) {
        if (!axes.equals(old.axes())) {
            cancel();
            errands.start("Reading " + old.name(), progress -> OpenRecording.read(old.file(), axes), read -> {
                notices.dismissProblem();
                replace(new Shown(read, Optional.empty()), read.preview().take(), player.leader());
            });
        }
    }

    /** Fits on a worker, from the side's settings as they are. A fit that is under way is given up. */
    public void fit(Side side) {
        shown.get().ifPresent(before -> {
            cancel();
            OpenRecording open = before.recording;
            Settings start = presets.settings().get(side);
            fitting = errands.start(
                    "Fitting " + side + " to " + open.name(),
                    progress -> Fitter.fit(open.recording(), start, open.given(), List.of(), progress),
                    fit -> apply(open, new Fitted(side, fit)));
        });
    }

    private void cancel() {
        if (fitting != null) {
            fitting.cancel();
        }
    }

    /** Only what the fit changed is set, so an edit to anything else that was made meanwhile stays. */
    private void apply(OpenRecording open, Fitted fitted) {
        Fit fit = fitted.fit;
        Runnable settle = () -> presets.edit(List.of(fitted.side), fit::appliedTo);
        Optional<Shown> before = shown.get().filter(now -> now.recording.equals(open));
        if (before.isEmpty()) {
            settle.run();
        } else {
            Take old = player.takeProperty().get().take();
            presets.history().asOneStep(() -> {
                settle.run();
                presets.history()
                        .perform(
                                () -> swap(new Shown(open, Optional.of(fitted)), fit.take(), fitted.side),
                                () -> swap(before.get(), old, fitted.side));
            });
        }
        notices.inform(fit.advice().stream().findFirst().orElseGet(fit::summary));
        if (!fit.isGood()) {
            notices.complain(FitAccount.verdict(fit) + " Undo takes it back.");
        }
    }

    /** Undo leaves the view alone if the user has gone on to another take. */
    private void swap(Shown next, Take take, Side side) {
        if (shown.get().filter(now -> now.recording.equals(next.recording)).isPresent()) {
            replace(next, take, side);
        }
    }

    /** A take that the user has named stays in the list. */
    private void replace(Shown next, Take take, Side side) {
        NamedTake old = player.takeProperty().get();
        if (shown.get().isPresent()
                && player.takes().isRecording(old)
                && !old.take().equals(take)) {
            player.takes().remove(old);
        }
        show(next, take, side);
    }

    private void show(Shown next, Take take, Side side) {
        GameTrace line = next.recording.preview().line();
        known.put(line, next);
        String name = next.recording.name().replaceFirst("(?<=.)\\.[^.]*$", "");
        lines.show(new NamedTake(name, take, Optional.of(FLAT)), line, side);
    }

    /** Says what the latest fit changed, and what the recording could not decide. */
    public void explain() {
        shown.get()
                .flatMap(Shown::fitted)
                .ifPresent(fitted -> notices.ask(new Question(
                        "The fit of " + fitted.side, FitAccount.of(fitted.fit), List.of(Question.Answer.CLOSE))));
    }
}
