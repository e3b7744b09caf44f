package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Series;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.lab.fit.play.Rehearsal;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.GroundSettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.QRDecomposition;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LeastSquaresBuilder;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LevenbergMarquardtOptimizer;

/**
 * Adjusts a guess's free numbers and its input by Levenberg-Marquardt. A point holds the changes: first of the input,
 * and then the logarithms of the settings' ratios to the guess's.
 */
final class Descent<E extends Episode<E>> {
    /** The widths over which slopes are measured. */
    private static final double INPUT_WIDTH = 0.002;

    private static final double EXACT_WIDTH = 0.004;

    /** An engine-style jump leaps wherever an event moves to another tick, and so narrow a width seldom spans that. */
    private static final double STEPPED_WIDTH = 1e-5;

    /** There these only move an event, so they have no slope unless the width does span a tick. */
    private static final List<NumberSetting> THRESHOLDS = List.of(
            JumpSettings.CROUCH_DEPTH,
            JumpSettings.EXTRA_HEIGHT,
            GravitySettings.APEX_SPEED,
            GroundSettings.PROBE_REACH);

    private static final double THRESHOLD_WIDTH = 0.12;

    /** An engine-style walk has many small steps instead, such as a speed that is rounded, and this evens them out. */
    private static final double STEPPED_WALK_WIDTH = 0.02;

    /** A change of 1 counts as this share of one typical miss, which keeps still whatever the recording leaves open. */
    private static final double ANCHOR = 0.7;

    private static final double CONVERGED = 2e-3;

    /** A number with no effect moves by less than this, and must not be priced as changed for it. */
    private static final double ROUNDING = 1e-9;

    private final Guess<E> start;
    private final Freedom freedom;
    private final Effort effort;
    private final List<NumberSetting> levers;
    private final double[] input;
    private final double typicalMiss;
    private final double firstMiss;
    private double[] best;
    private double leastCost = Double.POSITIVE_INFINITY;

    Descent(Guess<E> start, Freedom freedom, Effort effort) {
        this(start, freedom, effort, Math.sqrt(start.squaredMisses(effort) / Math.max(1, start.count())));
    }

    /** Each recorded value is taken to be unsure by {@code miss} metres. */
    Descent(Guess<E> start, Freedom freedom, Effort effort, double miss) {
        this.freedom = freedom;
        this.start = start;
        this.effort = effort;
        levers = start.free().stream()
                .filter(lever -> lever.appliesTo(start.settings()))
                .toList();
        input = start.unknowns();
        best = new double[input.length + levers.size()];
        firstMiss = miss * Math.sqrt(start.count());
        typicalMiss = Math.max(Series.LEAST_NOISE, miss);
    }

    /** The best guess that was met in at most so many steps. */
    Guess<E> run(int steps) {
        if (best.length == 0 || firstMiss == 0) {
            return start;
        }
        try {
            new LevenbergMarquardtOptimizer()
                    .withInitialStepBoundFactor(3 * firstMiss)
                    .withCostRelativeTolerance(CONVERGED)
                    .optimize(new LeastSquaresBuilder()
                            .start(best)
                            .model(
                                    point -> noted(point).toArray(),
                                    point -> slopes(point).getData())
                            .target(new double[noted(best).getDimension()])
                            .lazyEvaluation(true)
                            .maxEvaluations(3 * steps + 2)
                            .maxIterations(steps)
                            .checker((step, before, after) -> effort.isExhausted())
                            .build());
        } catch (MathIllegalStateException outOfSteps) {
            // What the optimiser met before it gave up is still the best there is.
        }
        return guessAt(best);
    }

    /**
     * The standard errors of least squares for some figures of the settings: how far each could be off, if the free
     * numbers and the input made up for it. The logarithm of a number that the recording says nothing of has about 1.
     */
    double[] spreadsOf(Function<Settings, double[]> figures) {
        RealVector here = new ArrayRealVector(figures.apply(start.settings()));
        if (levers.isEmpty()) {
            return new double[here.getDimension()];
        }
        RealMatrix gradients = new Array2DRowRealMatrix(here.getDimension(), best.length);
        for (int i = input.length; i < best.length; i++) {
            double[] beside = new double[best.length];
            beside[i] = widthFor(levers.get(i - input.length), 0);
            RealVector there = new ArrayRealVector(figures.apply(guessAt(beside).settings()));
            gradients.setColumnVector(i, there.subtract(here).mapDivide(beside[i]));
        }
        // With slopes Q R, the covariance of the point is the inverse of R times its own transpose.
        RealMatrix r = new QRDecomposition(slopes(best)).getR().getSubMatrix(0, best.length - 1, 0, best.length - 1);
        RealMatrix byMiss =
                gradients.multiply(new QRDecomposition(r).getSolver().getInverse());
        return IntStream.range(0, here.getDimension())
                .mapToDouble(figure -> byMiss.getRowVector(figure).getNorm() * typicalMiss)
                .toArray();
    }

    private RealVector noted(double[] point) {
        RealVector residuals = residuals(point);
        if (residuals.getNorm() < leastCost) {
            leastCost = residuals.getNorm();
            best = point.clone();
        }
        return residuals;
    }

    private RealVector residuals(double[] point) {
        return residuals(point, effort::rehearse);
    }

    private RealVector residuals(double[] point, Function<Settings, Rehearsal> stage) {
        Guess<E> guess = guessAt(point);
        double[] oddness = levers.stream()
                .mapToDouble(lever -> Math.sqrt(freedom.oddnessOf(lever, guess.get(lever))))
                .toArray();
        return new ArrayRealVector(guess.misses(stage.apply(guess.settings())), false)
                .append(new ArrayRealVector(point).mapMultiply(ANCHOR * typicalMiss))
                .append(new ArrayRealVector(oddness, false).mapMultiply(typicalMiss));
    }

    /** A change of the input shares the point's own rehearsal. Each lever needs another, so those run side by side. */
    private RealMatrix slopes(double[] point) {
        RealVector here = residuals(point);
        Rehearsal rehearsal = effort.rehearse(guessAt(point).settings());
        RealMatrix slopes = new Array2DRowRealMatrix(here.getDimension(), point.length);
        IntStream.range(0, input.length)
                .forEach(i -> slopes.setColumnVector(i, slope(point, here, i, same -> rehearsal)));
        IntStream.range(input.length, point.length)
                .parallel()
                .forEach(i -> slopes.setColumnVector(i, slope(point, here, i, rehearsal::under)));
        return slopes;
    }

    private RealVector slope(double[] point, RealVector here, int i, Function<Settings, Rehearsal> stage) {
        double width = i < input.length ? INPUT_WIDTH : widthFor(levers.get(i - input.length), point[i]);
        double[] beside = point.clone();
        beside[i] += width;
        return residuals(beside, stage).subtract(here).mapDivide(width);
    }

    private double widthFor(NumberSetting lever, double change) {
        double ofJump = THRESHOLDS.contains(lever) ? THRESHOLD_WIDTH : STEPPED_WIDTH;
        double stepped = WalkIdeas.SETTINGS.contains(lever) ? STEPPED_WALK_WIDTH : ofJump;
        double width = TimingSettings.isExact(start.settings()) ? EXACT_WIDTH : stepped;
        return valueOf(lever, change + width) < lever.legal().max() ? width : -width;
    }

    private Guess<E> guessAt(double[] point) {
        double[] moved = new double[input.length];
        Arrays.setAll(moved, i -> input[i] + point[i]);
        int next = input.length;
        Settings settings = start.settings();
        for (NumberSetting lever : levers) {
            settings = settings.with(lever, valueOf(lever, point[next++]));
        }
        return start.with(settings).over(Episode.with(start.episodes(), moved));
    }

    private double valueOf(NumberSetting lever, double change) {
        return freedom.bounded(lever, lever.stepped(start.get(lever), Math.abs(change) < ROUNDING ? 0 : change));
    }
}
