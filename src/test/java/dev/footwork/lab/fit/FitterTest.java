package dev.footwork.lab.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.files.recording.Recording;
import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.settings.groups.WalkSettings;
import dev.footwork.replay.Channel;
import dev.footwork.replay.Run;
import dev.footwork.replay.Take;
import dev.footwork.replay.TakeKey;
import dev.footwork.replay.Trace;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FitterTest {
    private static final Take ONE_JUMP = Take.of(2, TakeKey.at(0.4).jumping(true));

    private static Fit fit(Recording recording, Settings start, Setting<?>... varied) throws BadInputException {
        return Fitter.fit(recording, start, Optional.empty(), List.of(varied), Progress.UNWATCHED);
    }

    private static void assertNear(Fit fit, NumberSetting setting, double value, double percent) {
        assertThat(fit.settings().get(setting)).as(setting.key()).isCloseTo(value, withinPercentage(percent));
    }

    @Test
    void aPlainJumpChangesOnlyItsHeightAndGravity() throws BadInputException {
        Settings start = Tuning.of("walk.speed=3 jump.coyoteTime=0.3");
        Fit fit = fit(Recordings.of(Tuning.of("jump.height=2 gravity.acceleration=30"), ONE_JUMP, 1), start);

        assertThat(fit.changes()).containsExactly(GravitySettings.ACCELERATION, JumpSettings.HEIGHT);
        assertNear(fit, JumpSettings.HEIGHT, 2, 1);
        assertNear(fit, GravitySettings.ACCELERATION, 30, 2);
        assertThat(fit.leftAlone())
                .contains(WalkSettings.SPEED, JumpSettings.COYOTE_TIME, JumpSettings.HOLD, TimingSettings.INTEGRATION)
                .doesNotContain(GravitySettings.FALL_SCALE, JumpSettings.MODEL, LegSettings.MODEL);
        assertThat(fit.error().total()).isCloseTo(Math.sqrt(3) * Recordings.NOISE, withinPercentage(20));
        assertThat(fit.take().presses())
                .singleElement()
                .satisfies(time -> assertThat(time).isBetween(0.383, 0.4));
    }

    @Test
    void shapingThatTheRecordingLacksIsTakenOutOfTheStart() throws BadInputException {
        Fit fit = fit(Recordings.of(Settings.DEFAULTS, ONE_JUMP, 2), Tuning.preset("platformer"));

        assertThat(fit.settings().get(GravitySettings.FALL_SCALE)).isEqualTo(1);
        assertThat(fit.settings().get(GravitySettings.APEX_SCALE)).isEqualTo(1);
        assertThat(fit.settings().get(JumpSettings.HOLD)).isEqualTo(JumpSettings.Hold.CUT);
    }

    @Test
    void aCrouchStaysOneWhenOnlyItsFeetWereTracked() throws BadInputException {
        Trace trace =
                Run.play(Tuning.preset("crouch", "jump.crouchAcceleration=130"), BuiltInLevel.FLAT.level(), ONE_JUMP);
        List<double[]> feet = IntStream.range(0, trace.rows())
                .mapToObj(row -> new double[] {trace.time(row), 0, trace.get(Channel.Y, row), 0})
                .toList();
        Fit fit = fit(new Recording("feet.csv", feet, 0, false), Tuning.preset("crouch"));

        assertThat(fit.changes()).containsExactly(JumpSettings.CROUCH_ACCELERATION);
        assertNear(fit, JumpSettings.CROUCH_ACCELERATION, 130, 1);
    }

    @Test
    void aStepDownLongAfterTheJumpCountsAsError() throws BadInputException {
        List<double[]> rows =
                Recordings.track(Settings.DEFAULTS, Take.of(5, TakeKey.at(0.4).jumping(true)), 5);
        rows.stream().filter(row -> row[0] > 4).forEach(row -> row[2] -= 0.2);
        Fit fit = fit(new Recording("step.csv", rows, 0, false), Settings.DEFAULTS);

        assertThat(fit.error().ofHeights()).isCloseTo(0.2 * Math.sqrt(1.0 / 5), withinPercentage(10));
    }

    @Test
    void aDampedCrouchWithASustainIsFound() throws BadInputException {
        Settings truth = Tuning.preset(
                "crouch",
                "gravity.acceleration=45 jump.crouchAcceleration=390 jump.crouchDepth=0.45 jump.pushOffDamping=25"
                        + " jump.hold=sustain jump.extraHeight=2 legs.stiffness=1000 legs.damping=70");
        Fit fit = Recordings.fit(Recordings.of(truth, Recordings.tour(truth), 1));

        assertThat(fit.settings().get(JumpSettings.HOLD)).isEqualTo(JumpSettings.Hold.SUSTAIN);
        assertThat(Recordings.errors(truth, fit.settings()))
                .containsExactly(new double[3], within(Recordings.TOLERANCE));
    }

    /** Friction slows it by 0.05 x 20 = 1 m/s², so the recording ends at 8 of its 10 m/s. */
    @Test
    void aRecordingMayEndEarlyInALongSlide() throws BadInputException {
        Settings truth = Tuning.of("walk.model=force walk.speed=10 walk.acceleration=30 walk.friction=0.05");
        Take take = Take.of(5, TakeKey.at(0.5).moving(0, 1), TakeKey.at(3).moving(0, 0));
        Fit fit = Recordings.fit(Recordings.of(truth, take, 6));

        assertNear(fit, WalkSettings.SPEED, 10, 1);
        assertThat(fit.error().ofPath()).isLessThan(2 * Recordings.NOISE);
    }

    /** Friction takes all of the push at 13.5 / 3.15 = 4.29 m/s, and the air's cap keeps a jump at that speed. */
    @Test
    void aWalkThatFrictionHoldsUnderItsSpeedIsFound() throws BadInputException {
        Settings truth = Tuning.of("walk.model=quake walk.speed=4.8 walk.acceleration=13.5 walk.groundFriction=3.15"
                + " walk.stopSpeed=3 walk.airWishCap=2.7");
        Fit fit = Recordings.fit(Recordings.of(truth, Recordings.tour(truth), 17));

        assertThat(fit.evidence().figures().get(2).value()).isCloseTo(13.5 / 3.15, withinPercentage(1));
        assertThat(fit.error().ofPath()).isLessThan(2 * Recordings.NOISE);
    }

    /** The lower jump is 5 cm short of the other, which ten times the noise tells apart. */
    @Test
    void aTapThatIsNearlyAsHighIsNotTakenForAHeldJump() throws BadInputException {
        Settings truth = Tuning.of("jump.height=0.22 gravity.acceleration=24 jump.hold=cut jump.releaseFactor=0");
        Fit fit = Recordings.fit(Recordings.of(truth, Recordings.tour(truth), 8));

        assertThat(fit.settings().get(JumpSettings.HOLD)).isNotEqualTo(JumpSettings.Hold.NONE);
        assertThat(fit.error().ofHeights()).isLessThan(1.2 * Recordings.NOISE);
    }

    /** The last 0.4 m of the fall go at 1 m/s, which soft legs could nearly stand in for, 0.4 s too early. */
    @Test
    void aGroundCheckThatBrakesTheFallIsNotTakenForSoftLegs() throws BadInputException {
        Settings truth = Tuning.of(
                "ground.probe=overlap ground.probeReach=0.4 ground.stickSpeed=1 timing.integration=meanVelocity");
        Fit fit = Recordings.fit(Recordings.of(truth, ONE_JUMP, 9));

        assertThat(fit.settings().get(GroundSettings.PROBE)).isEqualTo(GroundSettings.Probe.OVERLAP);
        assertThat(Recordings.errors(truth, fit.settings())[1]).isLessThan(Recordings.TOLERANCE);
    }

    /** With a damping ratio of 0.02, each bounce keeps about nine tenths of the height before it. */
    @Test
    void aLandingThatRingsOnIsOneJump() throws BadInputException {
        Settings truth = Tuning.of("jump.height=0.5 legs.model=spring legs.stiffness=600 legs.damping=0.8");
        Recording recording = Recordings.of(truth, Take.of(16, TakeKey.at(1).jumping(true)), 10);

        assertThat(Fitter.preview(recording, Optional.empty()).take().presses()).hasSize(1);
    }

    /** In the air the run loses most of its 12 m/s, while in the heights a heavier fall makes up for the drag. */
    @Test
    void aRunThatDragSlowsIsMatchedThoughTheHeightsHideTheDrag() throws BadInputException {
        Settings truth =
                Tuning.of("jump.height=0.3 gravity.airDrag=6 gravity.fallScale=2 walk.speed=12 walk.airAcceleration=0");
        Fit fit = Recordings.fit(Recordings.of(truth, Recordings.tour(truth), 11));

        assertThat(Recordings.errors(truth, fit.settings()))
                .containsExactly(new double[3], within(Recordings.TOLERANCE));
        assertThat(fit.changes()).allMatch(setting -> setting.appliesTo(fit.settings()), "in use");
        assertThat(fit.changes())
                .allMatch(setting -> !fit.settings().text(setting).matches(".*\\d{7}.*"), "rounded");
        assertThat(fit.error().total()).isCloseTo(Math.sqrt(3) * Recordings.NOISE, withinPercentage(20));
    }

    /** Four times the jumps halve a standard error. */
    @Test
    void moreJumpsNarrowTheMargins() throws BadInputException {
        Settings truth = Tuning.of("jump.height=0.15");
        Fit few = Recordings.fit(Recordings.of(truth, heldJumps(3), 12));
        Fit many = Recordings.fit(Recordings.of(truth, heldJumps(12), 12));

        Figure apex = few.evidence().figures().get(0);
        assertThat(apex.value()).isCloseTo(0.15, withinPercentage(100 * apex.margin()));
        assertThat(few.advice()).singleElement().asString().contains("more held jumps");
        assertThat(many.evidence().figures().get(0).margin()).isCloseTo(apex.margin() / 2, withinPercentage(30));
    }

    private static Take heldJumps(int count) {
        return Take.of(
                count + 0.5,
                IntStream.range(0, count)
                        .boxed()
                        .flatMap(second -> Stream.of(
                                TakeKey.at(second + 0.5).jumping(true),
                                TakeKey.at(second + 1).jumping(false)))
                        .toArray(TakeKey[]::new));
    }

    /** Two seconds at 2 m/s² make 4 of the 10 m/s. */
    @Test
    void aTopSpeedThatTheRunNeverGetsToIsCalledAGuess() throws BadInputException {
        Take take = Take.of(3.5, TakeKey.at(0.5).moving(0, 1), TakeKey.at(2.5).moving(0, 0));
        Fit cutShort = Recordings.fit(Recordings.of(Tuning.of("walk.speed=10 walk.acceleration=2"), take, 13));
        Fit steady = Recordings.fit(Recordings.of(Tuning.of("walk.speed=10 walk.acceleration=20"), take, 13));

        assertThat(cutShort.evidence().figures()).singleElement().returns(false, Figure::isSure);
        assertThat(cutShort.evidence().figures().get(0).text()).endsWith("(a guess)");
        assertThat(cutShort.advice()).singleElement().asString().contains("levelled off");
        assertThat(steady.evidence().figures()).singleElement().returns("10.000 m/s ± 1 %", Figure::text);
        assertThat(steady.advice()).isEmpty();
    }

    /** The recorded jump rises 1.26 m, which is 5 % more than the one that may not change. */
    @Test
    void aFigureThatMayNotChangeIsNoSurerForThat() throws BadInputException {
        Fit fit =
                fit(Recordings.of(Tuning.of("jump.height=1.26"), ONE_JUMP, 14), Settings.DEFAULTS, WalkSettings.SPEED);

        assertThat(fit.isGood()).isTrue();
        assertThat(fit.evidence().figures().get(0).margin()).isGreaterThan(0.05);
    }

    @Test
    void onlyTheNamedSettingsChange() throws BadInputException {
        Recording recording = Recordings.of(Tuning.of("jump.height=2 gravity.acceleration=60"), ONE_JUMP, 3);
        Fit fit = fit(recording, Settings.DEFAULTS, JumpSettings.HEIGHT, WalkSettings.SPEED);

        assertThat(fit.changes()).containsExactly(JumpSettings.HEIGHT);
        assertThat(fit.leftAlone()).containsExactly(WalkSettings.SPEED);
        assertThat(fit.isGood()).isFalse();
    }

    @Test
    void aDoubleJumpAndHopsWithNoRestBetweenThemAreToldApart() throws BadInputException {
        Take take = Take.of(
                3.5,
                Stream.of(0.3, 0.75, 1.85, 2.55)
                        .flatMap(time -> Stream.of(
                                TakeKey.at(time).jumping(true),
                                TakeKey.at(time + 0.1).jumping(false)))
                        .toArray(TakeKey[]::new));
        Fit fit = Recordings.fit(Recordings.of(Tuning.of("jump.airJumps=1"), take, 4));

        assertThat(fit.changes()).containsExactly(JumpSettings.AIR_JUMPS);
        assertThat(fit.take().presses()).hasSize(4);
        assertThat(fit.error().ofHeights()).isLessThan(1.2 * Recordings.NOISE);
    }

    /** The second and third presses wait in the buffer, so those crouches start with the legs still pressed in. */
    @Test
    void jumpsThatStartOnUnsettledLegsDoNotSpoilOneFromRest() throws BadInputException {
        Settings truth = Tuning.preset("crouch", "jump.repeatable=false");
        Take take = Take.of(
                5.5,
                Stream.of(0.5, 1.35, 2.1, 4.0)
                        .flatMap(time -> Stream.of(
                                TakeKey.at(time).jumping(true),
                                TakeKey.at(time + 0.6).jumping(false)))
                        .toArray(TakeKey[]::new));
        Fit fit = Recordings.fit(Recordings.of(truth, take, 16));

        assertThat(fit.evidence().jumps()).isGreaterThan(2);
        assertThat(Recordings.errors(truth, fit.settings()))
                .containsExactly(new double[3], within(Recordings.TOLERANCE));
    }

    @Test
    void theStickIsFollowedThroughATurnASprintAndAReversal() throws BadInputException {
        Take take = Take.of(
                6,
                TakeKey.at(0.3).moving(0, 1),
                TakeKey.at(1.5).moving(1, 0),
                TakeKey.at(2.5).moving(-1, 0),
                TakeKey.at(3.8).sprinting(true),
                TakeKey.at(5).moving(0, 0));
        Settings truth = Tuning.of("walk.speed=4 walk.sprintSpeed=7 walk.acceleration=18 walk.deceleration=25");
        Fit fit = Recordings.fit(Recordings.of(truth, take, 5));

        assertThat(fit.settings().get(WalkSettings.MODEL)).isEqualTo(WalkSettings.Model.APPROACH);
        assertNear(fit, WalkSettings.SPEED, 4, 1);
        assertNear(fit, WalkSettings.SPRINT_SPEED, 7, 1);
        assertNear(fit, WalkSettings.ACCELERATION, 18, 5);
        assertThat(fit.error().ofPath()).isLessThan(2 * Recordings.NOISE);
    }

    @Test
    void aRecordingWithNothingToFitIsRefusedWithTheLikelyCause() {
        List<double[]> rows = Recordings.track(Settings.DEFAULTS, ONE_JUMP, 6);
        Map.of(0.0, "no whole jump and no walk", -1.0, "negative scale", 100.0, "not in metres")
                .forEach((scale, cause) -> assertThatThrownBy(() -> Recordings.fit(new Recording(
                                "run.csv",
                                rows.stream()
                                        .map(row -> new double[] {row[0], 0, scale * row[2], 0})
                                        .toList(),
                                0,
                                false)))
                        .hasMessageContaining(cause));
    }

    @Test
    void theThreadsChangeNothing() throws Exception {
        Settings truth = Tuning.preset("crouch");
        Recording recording = Recordings.of(truth, Recordings.tour(truth), 15);
        List<Fit> fits = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            ForkJoinPool pool = new ForkJoinPool(threads);
            fits.add(pool.submit(() -> Recordings.fit(recording)).get());
            pool.shutdown();
        }
        assertThat(fits.get(0)).isEqualTo(fits.get(1));
    }

    @Test
    void aFitStopsWhenItsProgressIsCancelled() {
        Recording recording = Recordings.of(Settings.DEFAULTS, ONE_JUMP, 7);
        Progress cancelled = share -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> Fitter.fit(recording, Settings.DEFAULTS, Optional.empty(), List.of(), cancelled))
                .isInstanceOf(CancellationException.class);
    }
}
