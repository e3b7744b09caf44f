package dev.footwork.workbench.model.view;

import dev.footwork.files.GameTrace;
import dev.footwork.files.NamedTake;
import dev.footwork.level.Level;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Alignment;
import dev.footwork.replay.Run;
import dev.footwork.replay.Side;
import dev.footwork.replay.Sides;
import dev.footwork.replay.Take;
import dev.footwork.replay.Trace;
import dev.footwork.report.chart.ArcChart;
import dev.footwork.report.chart.ChartPicture;
import dev.footwork.report.chart.Line;
import dev.footwork.report.chart.Pen;
import dev.footwork.report.chart.Quantity;
import dev.footwork.workbench.model.Notices;
import dev.footwork.workbench.model.jobs.LatestJob;
import dev.footwork.workbench.model.play.Levels;
import dev.footwork.workbench.model.play.Player;
import dev.footwork.workbench.model.presets.PresetEditor;
import dev.footwork.workspace.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** What the charts show: which runs, which of their channels, and which stretch of time. */
public final class ChartModel {
    /** In seconds: the charts' width in live play, and then the usual, longest and shortest page of a take. */
    private static final double LIVE_SECONDS = 6;

    private static final double PAGE = 10;
    private static final double LONGEST_PAGE = 15;
    private static final double SHORTEST_PAGE = 1;
    private static final double CLOSEST_ZOOM = 0.05;

    /** The inputs from which the follower's shift was computed. It is computed again only when they change. */
    private record Basis(Alignment alignment, Sides<Trace> traces, Side leader, double from) {}

    private final Player player;
    private final PresetEditor presets;
    private final Levels levels;
    private final Notices notices;
    private final ObservableValue<Optional<GameTrace>> game;
    private final ReadOnlyObjectWrapper<List<Quantity>> channels = new ReadOnlyObjectWrapper<>(Quantity.JUMP);
    private final BooleanProperty arc = new SimpleBooleanProperty();
    private final BooleanProperty rates = new SimpleBooleanProperty();
    private final ObjectProperty<Alignment> alignment = new SimpleObjectProperty<>(Alignment.PRESS);
    private final ReadOnlyObjectWrapper<Optional<Range>> zoom = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final LatestJob<List<Line>> rateJob;
    private List<Line> rateLines = List.of();
    private @Nullable Basis basis;
    private double shift;

    public ChartModel(
            Player player,
            PresetEditor presets,
            Levels levels,
            ObservableValue<Optional<GameTrace>> game,
            Notices notices,
            LatestJob.Threads threads) {
        this.notices = notices;
        this.game = rates.flatMap(on -> game.map(trace -> trace.filter(any -> !on)));
        game.subscribe(trace -> rates.set(rates.get() && trace.isEmpty()));
        this.player = player;
        this.presets = presets;
        this.levels = levels;
        rateJob = new LatestJob<>(threads, lines -> rateLines = lines);
        rates.addListener((property, old, on) -> {
            if (on && player.isLive()) {
                player.pause();
            }
            playAtRates();
        });
        player.tracesProperty().addListener((property, old, traces) -> playAtRates());
        player.takeProperty().map(NamedTake::take).addListener((property, old, take) -> fit());
        player.modeProperty().addListener((property, old, mode) -> {
            fit();
            rates.set(rates.get() && mode == Player.Mode.REVIEW);
        });
    }

    public ReadOnlyObjectProperty<List<Quantity>> channelsProperty() {
        return channels.getReadOnlyProperty();
    }

    /** Shows or hides a channel. The last channel on show cannot be hidden. */
    public void toggle(Quantity channel) {
        List<Quantity> others = Stream.of(Quantity.values())
                .filter(each -> channels.get().contains(each) != (each == channel))
                .toList();
        if (!others.isEmpty()) {
            channels.set(others);
        }
        arc.set(false);
    }

    /** Whether height over distance shows, in place of the channels over time. */
    public BooleanProperty arcProperty() {
        return arc;
    }

    /** Whether the leader shows at four tick rates, in place of A and B. */
    public BooleanProperty ratesProperty() {
        return rates;
    }

    public ObjectProperty<Alignment> alignmentProperty() {
        return alignment;
    }

    public ReadOnlyObjectProperty<Optional<Range>> zoomProperty() {
        return zoom.getReadOnlyProperty();
    }

    /**
     * The stretch of time on show. Live play scrolls, and a short take is shown whole. A long take is shown in pages,
     * which are counted from its end so that the last one is full.
     */
    public Range seconds() {
        double time = player.time();
        if (player.isLive()) {
            return new Range(Math.max(0, time - LIVE_SECONDS), Math.max(LIVE_SECONDS, time));
        }
        double duration = whole().max();
        double page = isOnePage() ? duration : PAGE;
        double end = duration - page * Math.floor(Math.max(0, duration - time - Run.TIME_TOLERANCE) / page);
        return zoom.get().orElse(new Range(Math.max(0, end - page), Math.max(end, page)));
    }

    /** Shows {@code factor} times as many seconds. The time that lies at {@code share} of the width stays in place. */
    public void zoomBy(double factor, double share) {
        Range shown = seconds();
        double length = new Range(CLOSEST_ZOOM, whole().max()).clamp(factor * shown.length());
        show(shown.min() + share * (shown.length() - length), length);
    }

    /** Zooms about the time cursor, or about the nearer edge if the cursor is out of view. */
    public void zoomAtCursor(double factor) {
        Range shown = seconds();
        zoomBy(factor, (shown.clamp(player.time()) - shown.min()) / shown.length());
    }

    /** Pauses at the time that lies at a share of the width. On an arc, that is a share of the leader's distance. */
    public void scrubTo(double share) {
        Range shown = seconds();
        Line leader = sides(player.tracesProperty().get()).get(player.leader());
        player.seek(
                arc.get()
                        ? ArcChart.timeAt(share, leader, lines(), game.getValue(), shown)
                        : shown.min() + share * shown.length());
    }

    /** Moves on by a share of the width. */
    public void pan(double share) {
        show(seconds().min() + share * seconds().length(), seconds().length());
    }

    public void fit() {
        zoom.set(Optional.empty());
    }

    /** Where the cursor is in a side's own run. Aligning on lift-off shifts the follower's. */
    public double timeOf(Side side) {
        return Math.max(0, player.time() + shiftOf(side));
    }

    /** What a game recorded of the take on show. It makes way for the tick rates, one of which has its colour. */
    public ObservableValue<Optional<GameTrace>> gameProperty() {
        return game;
    }

    /** The lines in drawing order, so that the last is on top. */
    public List<Line> lines() {
        return linesWith(sides(player.tracesProperty().get()));
    }

    private List<Line> linesWith(Sides<Line> now) {
        if (rates.get() && !rateLines.isEmpty()) {
            return rateLines;
        }

        Stream<Line> earlier = Stream.of(Side.values())
                .flatMap(side -> player
                        .before(side)
                        .map(trace -> new Line(now.get(side).name(), trace, shiftOf(side), Pen.before(side)))
                        .stream());
        return Stream.concat(earlier, now.stream()).toList();
    }

    Sides<Line> sides(Sides<Trace> traces) {
        return Sides.of(side -> new Line(presets.titled(side).name(), traces.get(side), shiftOf(side), Pen.of(side)));
    }

    /** The charts as a picture for a report. It covers the whole take, unless the user has zoomed in. */
    ChartPicture picture(Sides<Line> sides) {
        String subject = rates.get() ? presets.titled(player.leader()).name() + ": " : "";
        String title = subject + player.takeProperty().get().name() + ", in "
                + levels.level().name() + (levels.blocks().unsaved().isPresent() ? " with unsaved blocks" : "");
        return new ChartPicture(
                title,
                linesWith(sides),
                game.getValue(),
                zoom.get().orElse(whole()),
                arc.get() ? List.of() : channels.get());
    }

    public Workspace.Charts capture() {
        return new Workspace.Charts(channels.get(), arc.get(), rates.get(), alignment.get(), zoom.get());
    }

    public void restore(Workspace.Charts charts) {
        channels.set(charts.channels());
        arc.set(charts.arc());
        rates.set(charts.rates());
        alignment.set(charts.alignment());
        zoom.set(charts.zoom());
    }

    private Range whole() {
        return new Range(0, Math.max(SHORTEST_PAGE, player.duration()));
    }

    private boolean isOnePage() {
        return whole().max() <= LONGEST_PAGE;
    }

    private void show(double from, double length) {
        if (!player.isLive()) {
            double start = Math.max(0, Math.min(from, whole().max() - length));
            boolean isPage = length >= whole().max() && isOnePage();
            zoom.set(isPage ? Optional.empty() : Optional.of(new Range(start, start + length)));
        }
    }

    /** The runs are aligned on the first jump in the loop or, with no loop, on the first jump on show. */
    private double shiftOf(Side side) {
        if (side == player.leader() || player.isLive()) {
            return 0;
        }
        double from = player.transport().loopProperty().get().orElse(seconds()).min();
        Basis now = new Basis(alignment.get(), player.tracesProperty().get(), player.leader(), from);
        if (!now.equals(basis)) {
            basis = now;
            shift = now.alignment()
                    .shift(
                            player.takeSoFar(),
                            from,
                            player.leadersTrace(),
                            now.traces().get(side));
        }
        return shift;
    }

    private void playAtRates() {
        if (!rates.get() || player.isLive()) {
            rateJob.abandon();
            rateLines = List.of();
            return;
        }
        // The old lines stay on show while the new ones are played.
        Optional<String> refusal = player.whyNoRoomFor(
                2 * Line.RATES.stream().mapToDouble(rate -> rate).sum());
        if (refusal.isPresent()) {
            notices.complain("Four tick rates cannot be shown. " + refusal.get());
            rates.set(false);
            return;
        }
        Settings settings = presets.settings().get(player.leader());
        Level level = levels.level();
        Take take = player.takeSoFar();
        rateJob.request(() -> Line.atRates(settings, level, take));
    }
}
