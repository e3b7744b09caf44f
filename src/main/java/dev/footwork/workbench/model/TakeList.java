package dev.footwork.workbench.model;

import dev.footwork.files.LevelSource;
import dev.footwork.files.Library;
import dev.footwork.replay.Take;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/** The built-in takes, and then the latest recorded ones. */
public final class TakeList {
    /** Older recordings than this many are dropped, which bounds memory. */
    static final int MAX_RECORDED = 20;

    private final ObservableList<NamedTake> takes = FXCollections.observableArrayList(
            Library.TAKES.stream().map(NamedTake::builtIn).toList());
    private final ObservableList<NamedTake> view = FXCollections.unmodifiableObservableList(takes);
    private final Notices notices;
    private int recorded;

    TakeList(Notices notices) {
        this.notices = notices;
    }

    public ObservableList<NamedTake> all() {
        return view;
    }

    NamedTake keep(Take take, LevelSource level) {
        NamedTake named = new NamedTake("Take " + ++recorded, take, Optional.of(level));
        takes.add(named);
        if (recorded > MAX_RECORDED) {
            NamedTake dropped = takes.remove(Library.TAKES.size());
            notices.inform(dropped.name() + " was dropped: the latest " + MAX_RECORDED + " takes are kept.");
        }
        return named;
    }
}
