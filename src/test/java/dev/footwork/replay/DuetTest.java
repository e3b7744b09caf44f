package dev.footwork.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.state.Button;
import dev.footwork.testing.Takes;
import dev.footwork.testing.Tuning;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DuetTest {
    private static final Level COURSE = BuiltInLevel.COURSE.level();
    private static final Sides<Settings> FAST_AND_SLOW =
            new Sides<>(Settings.DEFAULTS, Tuning.of("walk.speed=2 timing.tickRate=50"));
    private static final Take RUN_AND_STOP =
            Take.of(2, TakeKey.at(0).moving(0, 1), TakeKey.at(1).moving(0, 0));

    @ParameterizedTest
    @EnumSource(Side.class)
    void theFollowerRejoinsOnceBothStand(Side leader) {
        Sides<Trace> traces = Duet.play(FAST_AND_SLOW, COURSE, RUN_AND_STOP, new Duet.Lead(leader, true));
        Trace follower = traces.get(leader.other());
        assertThat(follower.at(2).feet().distance(traces.get(leader).at(2).feet()))
                .isLessThan(1e-3);
        assertThat(cutTimes(follower, Cut.REJOIN)).singleElement().matches(time -> time > 1.09 && time < 1.15);
        assertThat(Takes.bits(traces.get(leader)))
                .isEqualTo(Takes.bits(Run.play(FAST_AND_SLOW.get(leader), COURSE, RUN_AND_STOP)));
    }

    @Test
    void itStaysPutWithinAMetreOrWithRejoiningOff() {
        Sides<Settings> near = FAST_AND_SLOW.with(Side.B, Tuning.of("walk.speed=4.5"));
        assertThat(cutTimes(
                        Duet.play(near, COURSE, RUN_AND_STOP, Duet.Lead.DEFAULT).b(), Cut.REJOIN))
                .isEmpty();
        assertThat(cutTimes(
                        Duet.play(FAST_AND_SLOW, COURSE, RUN_AND_STOP, new Duet.Lead(Side.A, false))
                                .b(),
                        Cut.REJOIN))
                .isEmpty();
    }

    @Test
    void itRejoinsALeaderWhoRespawns() {
        Sides<Trace> traces = Duet.play(
                FAST_AND_SLOW,
                COURSE,
                Take.of(5, TakeKey.at(0).moving(-1, 0)).from(new Spawn(new Vector3d(-12, 0, 10), 0)),
                Duet.Lead.DEFAULT);
        assertThat(cutTimes(traces.b(), Cut.REJOIN))
                .singleElement()
                .satisfies(time -> assertThat(time)
                        .isCloseTo(cutTimes(traces.a(), Cut.RESPAWN).get(0), within(0.04)));
    }

    @Test
    void livePlayAtAnyFrameRateIsTheTakeThatItRecords() {
        Random random = new Random(2);
        TakeRecorder recorder = new TakeRecorder(COURSE.spawn());
        Duet live = new Duet(FAST_AND_SLOW, COURSE, COURSE.spawn(), recorder.keys(), Duet.Lead.DEFAULT);
        double time = 0;
        while (time < 30) {
            if (random.nextInt(8) == 0) {
                recorder.record(
                        time,
                        new Controls(
                                new Stick(0, random.nextInt(2)),
                                random.nextInt(360),
                                0,
                                Button.ALL.stream()
                                        .filter(button -> random.nextInt(button.actsOnPress() ? 5 : 2) == 0)
                                        .collect(Collectors.toSet())));
            }
            time += random.nextDouble(0.1);
            live.advanceTo(time);
        }
        Sides<Trace> rerun = Duet.play(FAST_AND_SLOW, COURSE, recorder.finish(time), Duet.Lead.DEFAULT);
        assertThat(cutTimes(rerun.b(), Cut.REJOIN)).isNotEmpty();
        rerun.forEach((side, trace) ->
                assertThat(Takes.bits(trace)).isEqualTo(Takes.bits(live.traces().get(side))));
    }

    private static List<Double> cutTimes(Trace trace, Cut cut) {
        return IntStream.range(0, trace.rows())
                .filter(row -> trace.cut(row) == cut)
                .mapToObj(trace::time)
                .toList();
    }
}
