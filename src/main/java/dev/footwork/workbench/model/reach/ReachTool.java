package dev.footwork.workbench.model.reach;

import dev.footwork.lab.reach.PlaceText;
import dev.footwork.lab.reach.Reach;
import dev.footwork.lab.reach.Route;
import dev.footwork.lab.reach.ground.Place;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.report.ReachPaint;
import dev.footwork.workbench.model.jobs.Errands;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.measure.Solving;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.play.Review;
import dev.footwork.workbench.model.view.LevelTools;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Paints the ground that each side can reach, or that only one can, and shows the way to any place. */
public final class ReachTool {
    /** A search starts once the settings have held still for this many seconds. */
    private static final double SETTLING_SECONDS = 0.3;

    /** A place that is worth a look, and the side that gets there. */
    public record Sight(String kind, Side side, Place place) {
        public String text() {
            return "%s: %s at %s"
                    .formatted(
                            kind,
                            PlaceText.area(place.area()),
                            PlaceText.of(place.middle().point()));
        }
    }

    private record Difference(Painting painting, List<Sight> sights) {}

    private record Way(Side side, Reach reach, Route route) {}

    private final Supplier<Sides<Reach.Question>> questions;
    private final LevelTools tools;
    private final Player player;
    private final Review review;
    private final Solving solving;
    private final Errands errands;
    private final Sides<SideSearch> searches;
    private final BooleanProperty comparing = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<Difference>> difference = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Way>> way = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> compared = comparing.and(difference.isNotEqualTo(Optional.empty()));
    private final LatestJob<Difference> differing;
    private @Nullable Sides<Reach.Question> latest;
    private double stillSeconds;

    public ReachTool(
            Supplier<Sides<Reach.Question>> questions,
            LevelTools tools,
            Player player,
            Review review,
            Solving solving,
            Errands errands) {
        this.questions = questions;
        this.tools = tools;
        this.player = player;
        this.review = review;
        this.solving = solving;
        this.errands = errands;
        searches = Sides.of(side -> new SideSearch(side, errands));
        differing = new LatestJob<>(errands.threads(), found -> difference.set(Optional.of(found)));
        searches.stream().forEach(search -> search.answer.subscribe((old, found) -> compare()));
        tools.onReachClick(spot -> watchTheWayTo(spot.point()));
        tools.toolProperty().map(LevelTools.Tool.REACH::equals).subscribe((was, inHand) -> startAfresh());
    }

    private void startAfresh() {
        searches.stream().forEach(SideSearch::forget);
        latest = null;
        forgetTheAnswers();
    }

    /** Whether the views show what only one side reaches, once both searches have ended. */
    public BooleanProperty comparingProperty() {
        return comparing;
    }

    public Painting paintingOf(Side side) {
        return difference
                .get()
                .filter(any -> comparing.get())
                .map(Difference::painting)
                .orElse(searches.get(side).painting.get());
    }

    /** Whether the paint is that of a comparison. */
    public ObservableValue<Boolean> comparedProperty() {
        return compared;
    }

    /** What only one side reaches, and the traps, largest first. It is empty until both searches have ended. */
    public ObservableValue<List<Sight>> sightsProperty() {
        return difference.map(found -> found.map(Difference::sights).orElse(List.of()));
    }

    public ObservableValue<Boolean> showsAWayProperty() {
        return way.map(Optional::isPresent);
    }

    public void advance(double seconds) {
        if (!isInHand()) {
            return;
        }
        Sides<Reach.Question> now = questions.get();
        stillSeconds = latest == null ? SETTLING_SECONDS : now.equals(latest) ? stillSeconds + seconds : 0;
        latest = now;
        searches.forEach((side, search) -> search.expect(now.get(side)));
        if (searches.stream().anyMatch(SideSearch::hasGivenUp)) {
            tools.toolProperty().set(LevelTools.Tool.NONE);
        } else if (stillSeconds >= SETTLING_SECONDS) {
            searches.stream().forEach(SideSearch::start);
        }
    }

    /** Goes to the end of the way there, from where it can be played again. */
    public void flyTo(Sight sight) {
        show(
                sight.place.middle().point(),
                List.of(sight.side),
                found -> player.seek(found.route.take().duration()));
    }

    /** Pins the jumps of the way on show, so that the solves of its side keep them possible. */
    public void keep() {
        way.get()
                .ifPresent(kept -> errands.start(
                        "Measuring the way", progress -> kept.route.targets("Way", kept.reach.question()), targets -> {
                            solving.keep(kept.side, targets);
                            tools.say(
                                    targets.isEmpty()
                                            ? "The way there has no jump that a probe can hold, so nothing was pinned."
                                            : "The jumps of that way are now probes, pinned on " + kept.side
                                                    + ". Solves keep them.");
                        }));
    }

    private boolean isInHand() {
        return tools.toolProperty().get() == LevelTools.Tool.REACH;
    }

    private void watchTheWayTo(Vector3dc point) {
        show(point, List.of(player.leader(), player.leader().other()), found -> {});
    }

    /** Plays the way of the first of these sides that has one. */
    private void show(Vector3dc point, List<Side> sides, Consumer<Way> then) {
        Optional<Sides<SideSearch.Answer>> answers = answers();
        if (answers.isEmpty()) {
            tools.say("The search is still going on. Click again when it has ended.");
            return;
        }
        Sides<Reach> reaches = answers.get().map(SideSearch.Answer::reach);
        errands.start("Finding the way", progress -> reaches.map(reach -> reach.routeTo(point)), routes -> {
            tools.say("At %s. A: %s. B: %s."
                    .formatted(PlaceText.of(point), PlaceText.of(routes.a()), PlaceText.of(routes.b())));
            way.set(sides.stream()
                    .flatMap(side -> routes.get(side).map(route -> new Way(side, reaches.get(side), route)).stream())
                    .findFirst());
            way.get().ifPresent(found -> {
                review.watch(found.side + "'s way to " + PlaceText.of(point), found.route.take(), found.side);
                then.accept(found);
            });
        });
    }

    private Optional<Sides<SideSearch.Answer>> answers() {
        return searches.a().answer.get().flatMap(a -> searches.b().answer.get().map(b -> new Sides<>(a, b)));
    }

    private void compare() {
        forgetTheAnswers();
        answers().ifPresent(both -> differing.request(() -> differenceOf(both)));
    }

    private void forgetTheAnswers() {
        differing.abandon();
        difference.set(Optional.empty());
        way.set(Optional.empty());
        if (isInHand()) {
            tools.sayWhatToClick();
        }
    }

    private static Difference differenceOf(Sides<SideSearch.Answer> both) {
        List<Sight> sights = new ArrayList<>();
        both.forEach((side, own) -> {
            own.map()
                    .beyond(both.get(side.other()).map())
                    .forEach(place -> sights.add(new Sight("Only " + side, side, place)));
            own.traps().forEach(place -> sights.add(new Sight("Trap for " + side, side, place)));
        });
        sights.sort(Comparator.comparingDouble(sight -> -sight.place.area()));
        return new Difference(Painting.of(ReachPaint.of(both.a().map(), both.b().map())), sights);
    }
}
