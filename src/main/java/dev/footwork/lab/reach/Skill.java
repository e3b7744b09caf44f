package dev.footwork.lab.reach;

import dev.footwork.geometry.Mesh;
import dev.footwork.lab.Leap;
import dev.footwork.lab.Trials;
import dev.footwork.lab.reach.ground.Spot;
import dev.footwork.lab.trial.RunTrial;
import dev.footwork.lab.trial.Technique;
import dev.footwork.level.Features;
import dev.footwork.level.Level;
import dev.footwork.level.Shapes;
import dev.footwork.level.Solid;
import dev.footwork.level.Spawn;
import dev.footwork.level.UniformGravity;
import dev.footwork.motor.Motor;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.state.MotorState;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** One way to jump, and how far it could possibly go. That bound only spares the search jumps that are hopeless. */
final class Skill {
    /** No jump is aimed at ground that is more metres away than this. */
    static final double FURTHEST = 48;

    /** The table of distances has a row for each step of this many metres in height. */
    private static final double ROW = 0.125;

    /** The flight in the open is not the best for every landing, so its distances are stretched by this factor. */
    private static final double DOUBT = 1.15;

    /** No run-up is longer than this many metres. */
    private static final double LONGEST_RUN_UP = 12;

    final Leap leap;
    final double topSpeed;

    /** The metres that it takes to get to top speed, and then to have a choice of where to take off. */
    final double runUp;

    /** For each height from {@code -FURTHEST} up, the furthest that the feet get while they are at least that high. */
    private final double[] distances = new double[(int) (2 * FURTHEST / ROW)];

    /** Metres that the edges and the moves add upward, and that a late press adds forward. */
    private final double spareHeight;

    private final double spareDistance;

    Skill(Trials trials, Technique technique, Settings settings) {
        leap = new Leap(trials, technique, settings);
        RunTrial run = trials.run(technique.pace());
        double radius = BodySettings.shape(settings).outerRadius();
        topSpeed = run.topSpeed;
        runUp = Math.min(LONGEST_RUN_UP, topSpeed * (2 * run.timeToTopSpeed + leap.flightSeconds / 2));
        spareHeight = radius + leap.rescue;
        spareDistance = 2 * (radius + Spot.SPACING) + topSpeed * settings.get(JumpSettings.COYOTE_TIME);
        Arrays.fill(distances, Double.NEGATIVE_INFINITY);
        if (run.moves() && leap.isSearchable()) {
            flyInTheOpen(settings, run);
        }
    }

    Technique technique() {
        return leap.technique;
    }

    boolean isPlain() {
        return technique().equals(Technique.single(technique().pace()));
    }

    /** The most metres that it could cover, to land so much higher. It is negative if it cannot get that high. */
    double range(double rise) {
        int row = rowOf(rise - spareHeight);
        return row < distances.length ? Math.min(FURTHEST, DOUBT * distances[row] + spareDistance) : -1;
    }

    private void flyInTheOpen(Settings settings, RunTrial run) {
        Mesh brink = Shapes.box(new Vector3d(-1, -FURTHEST, -Spot.SPACING), new Vector3d(1, 0, 1));
        Solid tower = new Solid(brink, Solid.Scenery.BLOCK, true);
        Level open = new Level("", Spawn.ORIGIN, UniformGravity.Y_UP, List.of(tower), Features.NONE);
        Motor motor = new Motor(settings, open);
        double seconds = leap.flightSeconds + leap.moveSeconds(FURTHEST) + FURTHEST;
        leap.play(motor, run.cruisingAt(0), 0, (int) (seconds / motor.tickSeconds()), new Onlooker());
        for (int row = distances.length - 2; row >= 0; row--) {
            distances[row] = Math.max(distances[row], distances[row + 1]);
        }
    }

    private static int rowOf(double height) {
        return (int) Math.max(0, (height + FURTHEST) / ROW);
    }

    /** Fills in the table as the character flies by. */
    private final class Onlooker implements Leap.Judge {
        @Override
        public double yaw(MotorState state) {
            return 0;
        }

        @Override
        public double altitude(MotorState state) {
            return state.body.feet.y;
        }

        @Override
        public double goalAltitude() {
            return 0;
        }

        @Override
        public Leap.Verdict see(MotorState state, boolean spent) {
            int row = Math.min(distances.length - 1, rowOf(altitude(state)));
            distances[row] = Math.max(distances[row], RunTrial.along(state));
            return RunTrial.along(state) > FURTHEST ? Leap.Verdict.LOST : Leap.Verdict.OPEN;
        }
    }
}
