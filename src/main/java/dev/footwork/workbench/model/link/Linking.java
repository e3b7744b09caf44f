package dev.footwork.workbench.model.link;

import dev.footwork.engines.Export;
import dev.footwork.files.text.BadInputException;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.Question;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.Slot;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Makes links. Where the game's values are not the side's, the user says which of them both are to have. */
public final class Linking {
    private static final int MOST_LISTED = 5;

    private final PresetEditor presets;
    private final GameLinks links;
    private final Errands errands;
    private final Notices notices;

    public Linking(PresetEditor presets, GameLinks links, Errands errands, Notices notices) {
        this.presets = presets;
        this.links = links;
        this.errands = errands;
        this.notices = notices;
    }

    /** Reads the folder on a worker. If it holds no sound export, nothing changes. */
    public void link(Side side, Path folder) {
        errands.start("Reading the game's preset", progress -> open(side, folder), game -> settle(side, game));
    }

    /** Asks whether to link to a folder that the side has just been exported to, unless it has a link already. */
    public void offer(Side side, Path folder) {
        if (links.sideAt(folder).isEmpty()) {
            notices.ask(new Question(
                    "Link " + side + " to this game?",
                    ("Each change of %s will then be written to %s, and a debug build of the game takes it up while it"
                                    + " runs. What you record in the game with F9 is drawn over %1$s's own run.")
                            .formatted(side, folder.resolve(Export.PRESET)),
                    List.of(
                            new Question.Answer("Link", () -> link(side, folder)),
                            new Question.Answer("Not now", () -> {}))));
        }
    }

    public Sides<Optional<Path>> capture() {
        return links.folders();
    }

    /** The game's file may have changed since the session was saved, so each link is made afresh. */
    public void restore(Sides<Optional<Path>> folders) {
        folders.forEach((side, folder) -> folder.ifPresent(path -> link(side, path)));
    }

    private static GameFolder open(Side side, Path folder) throws BadInputException {
        try {
            return GameFolder.open(folder);
        } catch (BadInputException e) {
            throw new BadInputException(side + " was not linked. " + e.getMessage(), e);
        }
    }

    private void settle(Side side, GameFolder game) {
        if (refuseIfTaken(side, game)) {
            return;
        }
        List<String> differences = differences(side, game.held().settings());
        if (differences.isEmpty()) {
            start(side, game, () -> {});
            return;
        }
        notices.ask(new Question(
                "The game's values differ from " + side + "'s",
                "%s\n\n%s\n\nUndo brings %s's values back if you take the game's. Sending replaces the game's for good."
                        .formatted(game.path().resolve(Export.PRESET), summary(differences), side),
                List.of(
                        new Question.Answer("Take the game's", () -> choose(side, game, () -> take(side, game))),
                        new Question.Answer("Send " + side + "'s", () -> choose(side, game, () -> {})),
                        Question.Answer.CANCEL)));
    }

    /** The other side may have been linked while the question waited. */
    private void choose(Side side, GameFolder game, Runnable agree) {
        if (!refuseIfTaken(side, game)) {
            notices.dismissProblem();
            start(side, game, agree);
        }
    }

    /** The old link ends first, so that one game's values never land in another's folder. */
    private void start(Side side, GameFolder game, Runnable agree) {
        links.unlink(side);
        agree.run();
        links.start(side, game);
        notices.inform(side + " is linked to " + game.path());
    }

    private void take(Side side, GameFolder game) {
        presets.slot(side)
                .file()
                .filter(game::isPresetFile)
                .ifPresentOrElse(
                        file -> presets.open(side, file, game.held()), () -> presets.load(side, Slot.of(game.held())));
    }

    private boolean refuseIfTaken(Side side, GameFolder game) {
        boolean taken = links.sideAt(game.path()).equals(Optional.of(side.other()));
        if (taken) {
            notices.complain("%1$s is linked to %2$s already. Unlink %1$s, or export %3$s to another folder."
                    .formatted(side.other(), game.path(), side));
        }
        return taken;
    }

    private List<String> differences(Side side, Settings games) {
        Settings own = presets.settings().get(side);
        return Catalogue.ALL.stream()
                .filter(setting -> !own.get(setting).equals(games.get(setting)))
                .map(setting -> "%s is %s in the game, and %s in %s."
                        .formatted(setting.key(), games.text(setting), own.text(setting), side))
                .toList();
    }

    private static String summary(List<String> differences) {
        String listed = differences.stream().limit(MOST_LISTED).collect(Collectors.joining("\n"));
        return differences.size() > MOST_LISTED
                ? listed + "\nIn all, " + differences.size() + " settings differ."
                : listed;
    }
}
