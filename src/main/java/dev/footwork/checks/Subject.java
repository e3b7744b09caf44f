package dev.footwork.checks;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.reach.Reach;
import dev.footwork.lab.reach.Route;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** What checks are made on: one preset at one tick rate, in one level. */
public final class Subject {
    final Settings settings;
    final Level level;
    final PressWindow window;

    private final List<Vector3dc> places;
    private final List<Optional<Route>> routes = new ArrayList<>();

    /** It is told of all the checks that will be made, so that it knows every place that it will be asked for. */
    Subject(Settings settings, Level level, PressWindow window, List<Check> checks) {
        this.settings = settings;
        this.level = level;
        this.window = window;
        places = checks.stream()
                .flatMap(check -> check instanceof Check.Reaches reaches ? Stream.of(reaches.point()) : Stream.empty())
                .toList();
    }

    /** One search serves all the places. Only its routes are kept, since a large level's search takes much memory. */
    Optional<Route> routeTo(Vector3dc place) throws BadInputException {
        if (routes.isEmpty()) {
            Reach reach = new Reach.Question(settings, level, window).toward(places, Progress.UNWATCHED);
            places.forEach(each -> routes.add(reach.routeTo(each)));
        }
        return routes.get(places.indexOf(place));
    }
}
