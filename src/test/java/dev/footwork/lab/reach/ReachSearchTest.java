package dev.footwork.lab.reach;

import static dev.footwork.testing.Scenery.v;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.footwork.files.text.BadInputException;
import dev.footwork.geometry.Progress;
import dev.footwork.geometry.Surface;
import dev.footwork.geometry.Vectors;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Sizes;
import dev.footwork.level.Level;
import dev.footwork.level.Motion;
import dev.footwork.level.Shapes;
import dev.footwork.level.Track;
import dev.footwork.level.Volume;
import dev.footwork.level.builtin.BuiltInLevel;
import dev.footwork.motor.settings.Settings;
import dev.footwork.replay.Ending;
import dev.footwork.testing.Scenery;
import dev.footwork.testing.Tuning;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Levels whose answer is known by construction. The spawn stands on a floor that ends 4 m ahead, at z = -4. */
class ReachSearchTest {
    private static final Settings IMPULSE = Settings.DEFAULTS;
    private static final Settings JUMPLESS = Tuning.of("jump.height=0.01");

    private static Scenery yard() {
        return Scenery.empty().box(v(-3, -1, -4), v(3, 0, 4));
    }

    private static Reach search(Settings settings, Level level) throws BadInputException {
        return new Reach.Question(settings, level, PressWindow.DEFAULT).answer(Progress.UNWATCHED, Reach.Watcher.NONE);
    }

    /** Also plays the route from its keys alone. */
    private static Route assertReaches(Reach reach, Vector3dc point) {
        Route route = reach.routeTo(point).orElseThrow(() -> new AssertionError("No way to " + PlaceText.of(point)));
        Ending ending = Ending.of(reach.question().settings(), reach.question().level(), route.take());
        assertThat(ending.firstRespawn()).isEmpty();
        assertThat(ending.feet()).isEqualTo(route.end());
        assertThat(ending.feet().distance(point)).isLessThanOrEqualTo(0.5);
        return route;
    }

    private static Access accessAt(Reach reach, Vector3dc point) {
        ReachMap map = reach.map();
        return map.of(map.spots()
                .min(Comparator.comparingDouble(spot -> spot.point().distance(point)))
                .orElseThrow());
    }

    @Test
    void aBareFloorIsAllEasyAndHasItsArea() throws BadInputException {
        ReachMap map = search(IMPULSE, yard().build()).map();
        assertThat(map.area(any -> true)).isEqualTo(6 * 8);
        assertThat(map.area(Access.EASY::equals)).isEqualTo(6 * 8);
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 3));
    }

    /** A chain of safe gaps and ledges, turned any way, with a barrier of the level sheet at its end. */
    @ParameterizedTest
    @MethodSource("seeds")
    void itPassesEverySafeObstacleAndNoBarrier(int seed) throws BadInputException {
        Random random = new Random(seed);
        List<String> names =
                List.of("impulse", "crouch", "platformer", "acrobat", "soldier", "third-person", "quake", "human");
        Settings settings = Tuning.preset(names.get(seed % names.size()));
        Sizes sizes = Sizes.of(settings, PressWindow.DEFAULT);
        Matrix4d turn = new Matrix4d().rotateY(random.nextDouble(2 * Math.PI));
        Scenery scenery = Scenery.empty();
        List<Vector3d> middles = new ArrayList<>();
        Vector3d near = v(0, 0, 4);
        for (int i = 0; i < 5; i++) {
            scenery.box(v(-2, -1, near.z - 10), v(2, near.y, near.z));
            middles.add(turn.transformPosition(v(0, near.y, near.z - 5)));
            boolean gap = random.nextBoolean();
            Sizes.Size size = sizes.get(gap ? Sizes.Kind.SPRINT_GAP : Sizes.Kind.LEDGE);
            double metres =
                    i < 3 ? sizes.get(gap ? Sizes.Kind.GAP : Sizes.Kind.LEDGE).safe() : size.never();
            near.add(0, gap ? 0 : metres, gap ? -10 - metres : -10);
        }
        Reach reach = search(settings, scenery.build(turn));
        middles.subList(0, 4).forEach(middle -> assertReaches(reach, middle));
        assertThat(reach.routeTo(middles.get(4))).isEmpty();
        assertThat(reach.map().places(Access.UNREACHED))
                .singleElement()
                .satisfies(place -> assertThat(place.area()).isCloseTo(40, within(2.0)));
    }

    /** A sprinting jump is 5.54 m long. Coyote time adds 0.8 m, and the press window costs 1.6 m. */
    @ParameterizedTest
    @CsvSource({"4.5, EASY", "6.4, TIMED", "7.8, UNREACHED"})
    void aGapIsEasyOrNeedsTimingByItsPressWindow(double width, Access access) throws BadInputException {
        Reach reach = search(
                IMPULSE, yard().box(v(-3, -1, -12 - width), v(3, 0, -4 - width)).build());
        assertThat(accessAt(reach, v(0, 0, -8 - width))).isEqualTo(access);
    }

    @Test
    void itFindsTheWayRoundAWallAndThroughANarrowDoor() throws BadInputException {
        Level level = yard().box(v(-3, 0, -2), v(1.6, 9, -1.8))
                .box(v(2.35, 0, -2), v(3, 9, -1.8))
                .build();
        assertThat(assertReaches(search(IMPULSE, level), v(-2, 0, -3)).jumps()).isEmpty();
    }

    @Test
    void itHopsAlongAChainOfSmallPosts() throws BadInputException {
        Scenery posts = yard();
        for (int i = 1; i <= 6; i++) {
            posts.box(v(i % 2, -1, -4 - 2.5 * i - 0.7), v(i % 2 + 0.7, 0.5 * i, -4 - 2.5 * i));
        }
        assertThat(assertReaches(search(IMPULSE, posts.build()), v(0.35, 3, -19.35))
                        .jumps())
                .hasSizeGreaterThan(2);
    }

    /** Whatever a low, slow jump lands on, a higher or faster one can land on too, if the player holds back. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "jump.height=1.2",
                "jump.height=2.5",
                "jump.height=2 walk.speed=9 walk.sprintSpeed=14",
                "jump.height=3 gravity.acceleration=9 walk.speed=9 walk.airAcceleration=30"
            })
    void aStrongJumpStillLandsOnTheTopOfAThinWall(String changes) throws BadInputException {
        Level level = yard().box(v(-1, 0, -1.2), v(1, 1, -1.1))
                .box(v(1.5, 0, 1), v(1.8, 0.9, 3))
                .build();
        Reach reach = search(Tuning.of(changes), level);
        assertReaches(reach, v(0, 1, -1.15));
        assertReaches(reach, v(1.65, 0.9, 2));
    }

    /** The far bank is out of any jump's range. The pool hangs in the void, to one side and 4 m from the floor. */
    @Test
    void aPoolIsJumpedIntoAcrossAGap() throws BadInputException {
        Level level = yard().volume(Volume.Kind.WATER, v(5, -4, -20), v(7, -0.2, -7.5))
                .box(v(4, -4, -24), v(8, 0, -20))
                .build();
        assertReaches(search(IMPULSE, level), v(6, 0, -22));
    }

    @Test
    void itJumpsARailingIntoTheMiddleOfALowerFloor() throws BadInputException {
        Level level = yard().box(v(-3, 0, -4), v(3, 0.8, -3.9))
                .box(v(-3, 0, 3.9), v(3, 0.8, 4))
                .box(v(-3, 0, -4), v(-2.9, 0.8, 4))
                .box(v(2.9, 0, -4), v(3, 0.8, 4))
                .box(v(-20, -4, -20), v(20, -3, 20))
                .build();
        assertReaches(search(IMPULSE, level), v(15, -3, 15));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 36"})
    void aPitIsATrapIfItIsDeeperThanAJump(double depth, double area) throws BadInputException {
        Level level = yard().box(v(-3, -4, -10.5), v(3, -depth, -3.5))
                .box(v(-3, -4, -4), v(3, -1, 4))
                .build();
        assertThat(search(IMPULSE, level).map().area(Access.TRAP::equals)).isEqualTo(area);
    }

    @Test
    void aLadderLeadsUp() throws BadInputException {
        Level level = yard().box(v(-3, 0, -9), v(3, 4, -3))
                .volume(Volume.Kind.LADDER, v(1, 0, -3), v(1.8, 4, -2.7))
                .build();
        Reach reach = search(IMPULSE, level);
        assertReaches(reach, v(0, 4, -7));
        assertThat(accessAt(reach, v(0, 4, -7))).isEqualTo(Access.EASY);
    }

    @Test
    void aLadderIsCaughtAcrossAGap() throws BadInputException {
        Level level = yard().box(v(-3, 0, -13), v(3, 6, -7))
                .volume(Volume.Kind.LADDER, v(1, 1, -7), v(1.8, 6, -6.7))
                .build();
        assertReaches(search(IMPULSE, level), v(0, 6, -10));
    }

    @Test
    void aSwimLeadsToTheFarBank() throws BadInputException {
        Level level = yard().box(v(-3, -4, -24), v(3, 0, -18))
                .volume(Volume.Kind.WATER, v(-3, -4, -18), v(3, -0.2, -4))
                .build();
        assertReaches(search(IMPULSE, level), v(0, 0, -22));
    }

    @Test
    void aFerryIsWaitedForAndTakenBack() throws BadInputException {
        Motion crossing = Motion.along(Track.toAndFro(v(0, 0, 16), 4, 1));
        Level level = yard().moving(Shapes.box(v(-1.5, -0.3, -23.5), v(1.5, 0, -20.5)), crossing)
                .box(v(-3, -1, -30), v(3, 0, -24))
                .build();
        Reach reach = search(IMPULSE, level);
        assertReaches(reach, v(0, 0, -28));
        assertThat(reach.map().area(Access.TRAP::equals)).isZero();
    }

    /** The pad throws 4.9 m high. */
    @Test
    void aPadThrowsOnToATower() throws BadInputException {
        Surface pad = new Surface(1, 1, Vectors.ZERO, v(0, 14, 0));
        Level level = yard().patch(Shapes.box(v(-1, -0.2, -3), v(1, 0, -2)), pad)
                .box(v(-3, 0, -9), v(3, 4, -4))
                .build();
        assertReaches(search(JUMPLESS, level), v(0, 4, -7));
    }

    @ParameterizedTest
    @CsvSource({"dash.distance=5, 9, 0", "glide.fallSpeed=1, 9, 0", "ledge.reach=1.5, 0, 2.5", "jump.airJumps=1, 0, 2.2"
    })
    void aMoveOpensWhatAJumpCannot(String move, double gap, double rise) throws BadInputException {
        Level level = yard().box(v(-3, -1, -10 - gap), v(3, rise, -4 - gap)).build();
        Reach aided = search(Tuning.of(move), level);
        assertReaches(aided, v(0, rise, -7 - gap));
        assertThat(aided.map().beyond(search(IMPULSE, level).map()))
                .singleElement()
                .satisfies(place -> {
                    assertThat(place.area()).isEqualTo(36);
                    assertThat(place.middle().point().distance(0, rise, -7 - gap))
                            .isLessThan(0.5);
                });
    }

    @Test
    void aDuckGetsUnderARoofAndWallJumpsUpAShaft() throws BadInputException {
        Level level = yard().box(v(-3, -1, -12), v(3, 0, -4))
                .box(v(-9, 1.1, -6), v(9, 8, -3))
                .box(v(-9, 0, -12), v(9, 8, -8.5))
                .build();
        assertReaches(search(Tuning.preset("acrobat"), level), v(0, 8, -10));
    }

    @Test
    void itGoesRoundAPlanet() throws BadInputException {
        Reach reach = search(IMPULSE, BuiltInLevel.PLANET.level());
        assertThat(reach.map().area(any -> true)).isCloseTo(4 * Math.PI * 12 * 12, withinPercentage(5));
        assertReaches(reach, v(0, -24, 0));
    }

    @Test
    void everyReachedSpotHasItsRouteAndTheThreadsChangeNothing() throws BadInputException {
        Level level = yard().box(v(0, 0, -3), v(2, 1, -1))
                .box(v(-3, -3, -12), v(3, -2, -7))
                .build();
        List<Reach> both = new ArrayList<>();
        for (int threads : new int[] {1, 5}) {
            both.add(new Reach.Question(IMPULSE, level, PressWindow.DEFAULT, threads)
                    .answer(Progress.UNWATCHED, Reach.Watcher.NONE));
        }
        assertThat(both.get(0).map().spots())
                .hasSizeGreaterThan(250)
                .allSatisfy(spot -> assertThat(both.get(1).routeTo(spot.point()))
                        .contains(assertReaches(both.get(0), spot.point())));
    }

    @Test
    void aLevelThatIsTooLargeIsRefusedAtOnce() {
        assertThatThrownBy(() -> search(IMPULSE, BuiltInLevel.FLAT.level())).hasMessageContaining("over 150000 m²");
    }

    @Test
    void aSearchCanBeCancelled() {
        Progress impatient = share -> {
            if (share > 0.2) {
                throw new CancellationException();
            }
        };
        Reach.Question question = new Reach.Question(IMPULSE, yard().build(), PressWindow.DEFAULT);
        assertThatThrownBy(() -> question.answer(impatient, Reach.Watcher.NONE))
                .isInstanceOf(CancellationException.class);
    }
}
