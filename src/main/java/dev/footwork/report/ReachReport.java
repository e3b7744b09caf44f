package dev.footwork.report;

import dev.footwork.files.text.BadInputException;
import dev.footwork.files.text.TextFiles;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.reach.Access;
import dev.footwork.lab.reach.PlaceText;
import dev.footwork.lab.reach.ReachMap;
import dev.footwork.lab.reach.Route;
import dev.footwork.lab.reach.ground.Place;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.level.Level;
import dev.footwork.report.chart.Picture;
import dev.footwork.report.text.TextTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/** What a search of a level found, for people to read. */
public record ReachReport(Level level, PressWindow window, Side own, Optional<Side> against, List<Aim> targets) {
    /** A list names only so many places. */
    private static final int LONGEST_LIST = 10;

    private static final List<String> ENDINGS = List.of(".html", ".png", ".svg");

    /** A preset's name, and its map. */
    public record Side(String name, ReachMap map) {}

    /** A place that was asked for. */
    public record Aim(Vector3dc position, Optional<Route> route) {}

    /** A heading, and the rows under it, each of which is a name and a value. */
    private record Section(String heading, List<List<String>> rows) {}

    public static void expectEnding(Path file) throws BadInputException {
        if (ENDINGS.stream().noneMatch(ending -> TextFiles.hasEnding(file, ending))) {
            throw new BadInputException("Cannot write a report as " + file + ". End the name in .html, .png or .svg.");
        }
    }

    /** What the other preset reaches, and this one does not. */
    public List<Place> lost() {
        return against.map(other -> other.map.beyond(own.map)).orElse(List.of());
    }

    public List<Place> gained() {
        return against.map(other -> own.map.beyond(other.map)).orElse(List.of());
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(TextTable.oneLine(title())));
        for (Section section : sections()) {
            TextTable table = new TextTable();
            section.rows.forEach(table::add);
            lines.addAll(List.of("", TextTable.oneLine(section.heading)));
            table.lines().forEach(line -> lines.add("  " + line));
        }
        return lines;
    }

    public void write(Path file) throws BadInputException {
        expectEnding(file);
        Picture map = ReachPicture.of(this);
        if (TextFiles.hasEnding(file, ".png")) {
            TextFiles.write(file, map.png());
        } else {
            TextFiles.write(file, TextFiles.hasEnding(file, ".svg") ? map.svg() : page(map));
        }
    }

    String title() {
        return own.name + against.map(other -> " against " + other.name).orElse("") + " in " + level.name();
    }

    Map<ReachPaint, List<Spot>> paints() {
        return against.map(other -> ReachPaint.of(own.map, other.map)).orElseGet(() -> ReachPaint.of(own.map));
    }

    Map<ReachPaint, String> legend() {
        Map<ReachPaint, String> labels = new LinkedHashMap<>();
        (against.isPresent() ? ReachPaint.OF_TWO : ReachPaint.OF_ONE)
                .forEach(paint -> labels.put(paint, paint.label()));
        labels.replace(ReachPaint.ONLY_A, "Gained");
        labels.replace(ReachPaint.ONLY_B, "Lost");
        return labels;
    }

    private List<Section> sections() {
        List<Section> sections = new ArrayList<>();
        Stream<List<String>> kinds = Stream.of(Access.values())
                .map(kind -> List.of(kind.label(), PlaceText.area(own.map.area(kind::equals))));
        sections.add(new Section(
                "Ground",
                Stream.concat(Stream.of(List.of("Walkable", PlaceText.area(own.map.area(any -> true)))), kinds)
                        .toList()));
        sections.add(new Section(
                "Targets",
                targets.stream()
                        .map(aim -> List.of(PlaceText.of(aim.position), PlaceText.of(aim.route)))
                        .toList()));
        if (against.isPresent()) {
            sections.add(listOf("Lost: only " + against.get().name + " gets there", lost()));
            sections.add(listOf("Gained: only " + own.name + " gets there", gained()));
        } else {
            sections.add(listOf("Places to which no way was found", own.map.places(Access.UNREACHED)));
        }
        sections.add(listOf("Traps: no way back was found", own.map.places(Access.TRAP)));
        sections.removeIf(section -> section.rows.isEmpty());
        return sections;
    }

    private static Section listOf(String heading, List<Place> places) {
        Stream<List<String>> largest = places.stream()
                .limit(LONGEST_LIST)
                .map(place -> List.of(PlaceText.of(place.middle().point()), PlaceText.area(place.area())));
        double rest =
                places.stream().skip(LONGEST_LIST).mapToDouble(Place::area).sum();
        Stream<List<String>> more = Stream.of(List.of(places.size() - LONGEST_LIST + " more", PlaceText.area(rest)))
                .filter(any -> places.size() > LONGEST_LIST);
        return new Section(heading, Stream.concat(largest, more).toList());
    }

    private String page(Picture map) {
        Stream<String> tables = sections().stream()
                .map(section -> "<h2>" + Html.escape(section.heading) + "</h2>\n<table>\n"
                        + Html.join(
                                section.rows.stream().map(row -> Html.row(false, row.get(0), "", row.subList(1, 2))))
                        + "\n</table>");
        return Html.fill(
                "reach.html",
                Map.of(
                        "title", Html.escape(title()),
                        "window", window.text(),
                        "map", Html.image(map, "The level from above"),
                        "tables", Html.join(tables)));
    }
}
