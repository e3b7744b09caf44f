package dev.footwork.lab.reach;

import dev.footwork.geometry.Angles;
import dev.footwork.geometry.Collider;
import dev.footwork.lab.trial.Pace;
import dev.footwork.level.GravityField;
import dev.footwork.level.Level;
import dev.footwork.level.Spawn;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.replay.Run;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Tries to jump from one camp to one goal: it backs off, runs up, and presses at one moment after another. */
final class Attempt {
    /** Presses are tried no closer together than this many seconds, however fast the tick rate is. */
    private static final double FINEST = 1.0 / 60;

    /** The first scan tries every so-manyth of those moments. */
    private static final int COARSE = 6;

    /** If the nearest miss is within so many metres, the moments around it are tried too. */
    private static final double NEAR_MISS = 1.2;

    /** After so many presses in a row that miss by that much more than the nearest, earlier ones are hopeless. */
    private static final int MOST_WORSE = 2;

    /** Two landings are on the same ground if they are within so many metres in height. */
    private static final double SAME_HEIGHT = 0.6;

    /** Under this share of its top speed, a runner is as good as standing. */
    private static final double STANDING = 0.1;

    /** The run goes on for so many metres past the camp, in search of the edge. */
    private static final double OVERRUN = 3;

    /** A run at a moving solid starts so many seconds before the solid is in place. */
    private static final double LEAD = 1;

    /** Where a jump ended, and whether it allows for the press window. */
    record Landing(Camp camp, boolean easy) {}

    private record Press(Optional<Camp> camp, double miss) {}

    private final Abilities abilities;
    private final GravityField gravity;
    private final Motor motor;
    private final Camp from;
    private final Goal goal;
    private final Predicate<Camp> isWanted;

    Attempt(Abilities abilities, Level level, Motor motor, Camp from, Goal goal, Predicate<Camp> isWanted) {
        this.abilities = abilities;
        this.motor = motor;
        this.from = from;
        this.goal = goal;
        this.isWanted = isWanted;
        gravity = level.gravity();
    }

    /** The first wanted landing that is easy, or else the first at all. With {@code anyWill}, none counts as easy. */
    Optional<Landing> land(List<Skill> offered, boolean anyWill) {
        List<Skill> skills = offered.stream()
                .filter(skill -> goal instanceof Goal.Beyond || couldMakeIt(skill, from.feet()))
                .limit(goal instanceof Goal.Beyond ? 1 : Long.MAX_VALUE)
                .toList();
        Camp start = backOff(skills.stream().mapToDouble(skill -> skill.runUp).reduce(0, Math::max));
        Optional<Landing> found = Optional.empty();
        for (Skill skill : skills) {
            Optional<Landing> landing = new Scan(skill, start).land(anyWill);
            if (landing.filter(each -> each.easy || anyWill).isPresent()) {
                return landing;
            }
            found = found.or(() -> landing);
        }
        return found;
    }

    private boolean couldMakeIt(Skill skill, Vector3dc feet) {
        double rise = gravity.altitude(goal.point()) - gravity.altitude(feet);
        return Math.sqrt(Math.max(0, goal.point().distanceSquared(feet) - rise * rise)) <= skill.range(rise);
    }

    /** The furthest camp, up to so many metres away from the goal, from which the way back is a plain walk. */
    private Camp backOff(double metres) {
        if (!(metres > 0) || !from.isOnFixedGround()) {
            return from;
        }
        double away = Angles.wrap(Compass.yawTo(from.state(), goal.point()) + 180);
        return new Stroll(abilities, Scout.leaving(from, away, motor))
                .until(camp -> camp.feet().distance(from.feet()) >= metres, Stroll.STRIDE).legs.stream()
                        .takeWhile(leg -> !leg.flown())
                        .map(Stroll.Leg::camp)
                        .reduce(from, (earlier, later) -> later);
    }

    /** The presses of one skill along one run-up. */
    private final class Scan {
        private final Skill skill;
        private final Camp start;
        private final List<Scout> moments = new ArrayList<>();
        private final Map<Integer, Press> presses = new HashMap<>();
        private final int ticksApart;

        Scan(Skill skill, Camp start) {
            this.skill = skill;
            this.start = start;
            ticksApart = (int) Math.max(1, FINEST / motor.tickSeconds() + Run.TIME_TOLERANCE);
            Scout runner = Scout.leaving(start, Compass.yawTo(start.state(), goal.point()), motor);
            if (waitForTheGoal(runner)) {
                run(runner, start.feet().distance(from.feet()) + OVERRUN);
            }
        }

        Optional<Landing> land(boolean anyWill) {
            int first = Math.max(0, goal instanceof Goal.Beyond ? moments.size() - 2 * COARSE : 0);
            int nearest = moments.size() - 1;
            for (int moment = nearest, worse = 0; moment >= first && worse < MOST_WORSE; moment -= COARSE) {
                if (press(moment).camp.isPresent()) {
                    return Optional.of(landing(moment, anyWill));
                }
                worse = press(moment).miss > press(nearest).miss + NEAR_MISS ? worse + 1 : 0;
                nearest = press(moment).miss < press(nearest).miss ? moment : nearest;
            }
            return press(nearest).miss > NEAR_MISS || goal instanceof Goal.Beyond
                    ? Optional.empty()
                    : IntStream.range(nearest - COARSE + 1, nearest + COARSE)
                            .filter(moment -> press(moment).camp.isPresent())
                            .mapToObj(moment -> landing(moment, anyWill))
                            .findFirst();
        }

        private boolean waitForTheGoal(Scout runner) {
            if (goal instanceof Goal.Deck deck) {
                double due = (deck.phase() - LEAD - runner.state.time) % deck.cycle();
                for (int left = runner.ticksIn(due < 0 ? due + deck.cycle() : due); left > 0; left--) {
                    if (!runner.tick()) {
                        return false;
                    }
                }
            }
            return true;
        }

        /** Notes the moments at which a press might still jump: up to a wall, or to the end of coyote time. */
        private void run(Scout runner, double metres) {
            runner.apply(
                    Scout.GO.aiming(goal.point()).sprinting(skill.technique().pace() == Pace.SPRINT));
            int coyoteTicks = runner.ticksIn(abilities.settings.get(JumpSettings.COYOTE_TIME));
            int ticks = runner.ticksIn(metres / skill.topSpeed + 2 * abilities.startSeconds);
            Vector3d before = new Vector3d(Double.POSITIVE_INFINITY);
            for (int tick = 0, aloft = 0; tick <= ticks && aloft <= coyoteTicks; tick++) {
                if (tick % ticksApart == 0) {
                    moments.add(runner.copy());
                }
                if (before.equals(runner.feet(), Collider.SLOP)) {
                    return;
                }
                before.set(runner.feet());
                if (!runner.tick()) {
                    return;
                }
                aloft = runner.isSupported() ? 0 : aloft + 1;
            }
        }

        /** Widens a press that works into a stretch of them, and jumps in the middle of it. */
        private Landing landing(int moment, boolean anyWill) {
            if (anyWill) {
                return new Landing(noted(press(moment).camp.orElseThrow()), false);
            }
            double apart = ticksApart * motor.tickSeconds();
            int needed = (int) Math.ceil(abilities.window.seconds() / apart - Run.TIME_TOLERANCE);
            int earliest = moment;
            int latest = moment;
            while (latest - earliest + 1 < needed && landAlike(moment, latest + 1)) {
                latest++;
            }
            while (latest - earliest + 1 < needed && landAlike(moment, earliest - 1)) {
                earliest--;
            }
            boolean easy = latest - earliest + 1 >= needed || canWaitAt(earliest) || canWaitAt(latest);
            return new Landing(noted(press((earliest + latest) / 2).camp.orElseThrow()), easy);
        }

        /** A character that stands at the start of its run, or against a wall, can take its time. */
        private boolean canWaitAt(int moment) {
            Scout runner = moments.get(moment);
            return !(goal instanceof Goal.Deck)
                    && runner.asItIs().isOnFixedGround()
                    && runner.state.speed() < STANDING * skill.topSpeed;
        }

        private Camp noted(Camp camp) {
            return start.isOnFixedGround() && camp.isOnFixedGround()
                    ? camp.after(new Route.Jump(
                            spawnAt(start), spawnAt(camp), skill.technique().pace()))
                    : camp;
        }

        private boolean landAlike(int one, int other) {
            double altitude = gravity.altitude(press(one).camp.orElseThrow().feet());
            return press(other)
                    .camp
                    .filter(camp -> Math.abs(gravity.altitude(camp.feet()) - altitude) < SAME_HEIGHT || camp.rides())
                    .isPresent();
        }

        private Press press(int moment) {
            return presses.computeIfAbsent(moment, any -> {
                if (moment < 0 || moment >= moments.size() || isHopeless(moments.get(moment))) {
                    return new Press(Optional.empty(), Double.POSITIVE_INFINITY);
                }
                Scout jumper = moments.get(moment).copy();
                double miss = Dive.play(jumper, skill, goal, abilities.settings, gravity);
                boolean promises = jumper.isSupported() && isWanted.test(jumper.asItIs());
                return new Press(promises ? jumper.halt().filter(isWanted) : Optional.empty(), miss);
            });
        }

        private boolean isHopeless(Scout runner) {
            return !(goal instanceof Goal.Beyond) && !couldMakeIt(skill, runner.feet());
        }
    }

    private static Spawn spawnAt(Camp camp) {
        return new Spawn(camp.feet(), 0, camp.state().body.up);
    }
}
