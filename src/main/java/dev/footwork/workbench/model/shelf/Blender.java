package dev.footwork.workbench.model.shelf;

import dev.footwork.motor.settings.Preset;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Side;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workbench.model.presets.Slot;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** Which two variations are blended, how far, and for which side. */
public final class Blender {
    private final Shelf shelf;
    private final PresetEditor presets;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<Optional<Blend>> blend = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final ReadOnlyObjectWrapper<Integer> percent = new ReadOnlyObjectWrapper<>(Blend.WHOLE_PERCENT / 2);
    private final ReadOnlyObjectWrapper<Side> side = new ReadOnlyObjectWrapper<>(Side.A);

    public Blender(Shelf shelf, PresetEditor presets, Notices notices) {
        this.shelf = shelf;
        this.presets = presets;
        this.notices = notices;
        shelf.variationsProperty().subscribe(all -> blend.set(endsAmong(all)));
        shelf.tunedSideProperty().subscribe(side::set);
        Stream.of(Side.values()).forEach(this::resume);
    }

    /** A side that comes back from the last session with a blend is the one that the slider goes on with. */
    private void resume(Side restored) {
        List<Preset> all = shelf.variations();
        for (int first = 0; first < all.size(); first++) {
            for (Preset second : all.subList(first + 1, all.size())) {
                Blend ends = new Blend(all.get(first), second);
                ends.percentOf(presets.settings().get(restored)).ifPresent(found -> {
                    blend.set(Optional.of(ends));
                    percent.set(found);
                    side.set(restored);
                    shelf.noteGiven(restored);
                });
            }
        }
    }

    /** Empty while the shelf has fewer than two variations. */
    public ReadOnlyObjectProperty<Optional<Blend>> blendProperty() {
        return blend.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Integer> percentProperty() {
        return percent.getReadOnlyProperty();
    }

    /** The side that the slider changes. */
    public ReadOnlyObjectProperty<Side> sideProperty() {
        return side.getReadOnlyProperty();
    }

    /** Choosing the variation at the other end turns the blend round. */
    public void startAt(Preset from) {
        blend.set(blend.get().map(now -> new Blend(from, from.equals(now.to()) ? now.from() : now.to())));
    }

    public void endAt(Preset to) {
        blend.set(blend.get().map(now -> new Blend(to.equals(now.from()) ? now.to() : now.from(), to)));
    }

    /** Gives this side the blend, now and whenever the slider moves. */
    public void giveTo(Side chosen) {
        side.set(chosen);
        slideTo(percent.get());
    }

    public void slideTo(int newPercent) {
        blend.get()
                .ifPresent(ends -> shelf.inOneStep(() -> {
                    shelf.put(side.get(), ends.at(newPercent));
                    presets.history().set(percent, newPercent);
                    explainSwitches(ends);
                }));
    }

    /** Whether the side plays with the blend as the slider stands. An edit or a flip ends that. */
    public boolean isInUse() {
        Slot slot = presets.slot(side.get());
        return blend.get()
                .map(ends -> ends.at(percent.get()))
                .filter(mixed ->
                        slot.preset().equals(slot.hasHome() ? slot.preset().with(mixed.settings()) : mixed))
                .isPresent();
    }

    /** Without this, a blend that differs only in its choices would seem to do nothing for half the slider. */
    private void explainSwitches(Blend ends) {
        List<String> labels = ends.switches().stream().map(Catalogue::fullLabel).toList();
        if (!labels.isEmpty()) {
            notices.inform("What cannot be blended switches at 50 %: " + String.join("; ", labels) + ".");
        }
    }

    /** Each end stays for as long as it is on the shelf, whatever it is renamed to. */
    private Optional<Blend> endsAmong(List<Preset> all) {
        if (all.size() < 2) {
            return Optional.empty();
        }
        Preset from = stillKept(Blend::from).orElse(all.get(0));
        Preset to =
                stillKept(Blend::to).filter(end -> !end.equals(from)).orElse(all.get(from.equals(all.get(1)) ? 0 : 1));
        return Optional.of(new Blend(from, to));
    }

    private Optional<Preset> stillKept(Function<Blend, Preset> end) {
        return blend.get().map(end).map(Preset::settings).flatMap(shelf::find);
    }
}
