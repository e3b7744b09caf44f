package dev.footwork.workbench.model.effect;

import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.groups.AnimationSettings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.CameraSettings;
import dev.footwork.replay.TraceMemory;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.view.Display;
import dev.footwork.workbench.model.view.SettingsPanelModel;
import dev.footwork.workbench.model.view.Stretch;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Lights the parts of the take that the setting under the pointer changes, and says in words what they are. */
public final class Effects {
    private record Answer(String sentence, List<Stretch> lit) {
        static final Answer NONE = new Answer("", List.of());
    }

    private final SettingsPanelModel panel;
    private final Player player;
    private final Levels levels;
    private final Display display;
    private final LatestJob<Answer> job;
    private final StringProperty sentence = new SimpleStringProperty("");

    public Effects(SettingsPanelModel panel, Player player, Levels levels, Display display, LatestJob.Threads threads) {
        this.panel = panel;
        this.player = player;
        this.levels = levels;
        this.display = display;
        job = new LatestJob<>(threads, this::show);
        panel.pointedProperty().addListener((property, old, subject) -> {
            job.abandon();
            show(Answer.NONE);
            ask();
        });
        Stream.<ObservableValue<?>>of(
                        panel.presets().settingsProperty(),
                        panel.scopeProperty(),
                        panel.draggingProperty(),
                        player.takeProperty(),
                        player.modeProperty(),
                        player.leadProperty(),
                        levels.currentProperty())
                .forEach(cause -> cause.addListener((property, old, changed) -> ask()));
    }

    /** It is empty while nothing is under the pointer, and until the answer is known. */
    public ObservableValue<String> sentenceProperty() {
        return sentence;
    }

    /** A drag keeps the answer that it started with, which leaves the processor to the rerun that is on show. */
    private void ask() {
        if (!panel.draggingProperty().get()) {
            job.abandon();
            panel.pointedProperty().getValue().ifPresent(this::askAbout);
        }
    }

    private void askAbout(SettingsPanelModel.Subject subject) {
        if (isOnlySeen(subject.setting())) {
            show(new Answer(subject.label() + " changes what you see, and not the motion.", List.of()));
        } else if (player.isLive()) {
            show(new Answer("Pause to see which part of your take this changes.", List.of()));
        } else if (player.whyNoRoomFor(Experiment.DUETS_HELD * TraceMemory.rowsPerSecond(player.settings()))
                .isPresent()) {
            show(new Answer("Trim your take to see which part of it this changes.", List.of()));
        } else {
            Experiment experiment = new Experiment(
                    panel.presets().settings(),
                    panel.editedSides(subject),
                    levels.level(),
                    player.takeSoFar(),
                    player.leadProperty().get());
            job.request(() -> {
                Effect effect = experiment.effectOf(Nudges.of(subject));
                return new Answer(effect.sentence(subject.label()), effect.stretches());
            });
        }
    }

    /** No trace can speak for these settings, because they change only the picture. */
    private static boolean isOnlySeen(Setting<?> setting) {
        return CameraSettings.GROUP.settings().contains(setting)
                || AnimationSettings.GROUP.settings().contains(setting)
                || setting.equals(BodySettings.EYE_HEIGHT);
    }

    private void show(Answer answer) {
        sentence.set(answer.sentence());
        display.lit().set(answer.lit());
    }
}
