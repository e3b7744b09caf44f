package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Series;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    /** The widths over which slopes are measured. Engine-style motion changes in steps, so it needs a wider one. */
    private static final double INPUT_WIDTH = 0.002;

    private static final double EXACT_WIDTH = 0.004;
    private static final double STEPPED_WIDTH = 0.02;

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
        this.freedom = freedom;
        this.start = start;
        this.effort = effort;
        levers = start.free().stream()
                .filter(lever -> lever.appliesTo(start.settings()))
                .toList();
        input = start.unknowns();
        best = new double[input.length + levers.size()];
        firstMiss = Math.sqrt(start.squaredMisses(effort));
        typicalMiss = Math.max(Series.LEAST_NOISE, firstMiss / Math.sqrt(start.count()));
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
     * How far each free number could be off, as the logarithm of a ratio, if the others and the input made up for it.
     * These are the standard errors of least squares, and about 1 for a number that the recording says nothing of.
     */
    Map<NumberSetting, Double> spreads() {
        Map<NumberSetting, Double> spreads = new LinkedHashMap<>();
        if (!levers.isEmpty()) {
            RealMatrix inverse = new QRDecomposition(slopes(best)).getSolver().getInverse();
            for (int i = 0; i < levers.size(); i++) {
                spreads.put(
                        levers.get(i), inverse.getRowVector(input.length + i).getNorm() * typicalMiss);
            }
        }
        return spreads;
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
        Guess<E> guess = guessAt(point);
        double[] oddness = levers.stream()
                .mapToDouble(lever -> Math.sqrt(freedom.oddnessOf(lever, guess.get(lever))))
                .toArray();
        return new ArrayRealVector(guess.misses(effort), false)
                .append(new ArrayRealVector(point).mapMultiply(ANCHOR * typicalMiss))
                .append(new ArrayRealVector(oddness, false).mapMultiply(typicalMiss));
    }

    /** The input comes first, while the rehearsal of the point's own settings is still at hand. */
    private RealMatrix slopes(double[] point) {
        RealVector here = residuals(point);
        RealMatrix slopes = new Array2DRowRealMatrix(here.getDimension(), point.length);
        for (int i = 0; i < point.length; i++) {
            double width = i < input.length ? INPUT_WIDTH : widthFor(levers.get(i - input.length), point[i]);
            double[] beside = point.clone();
            beside[i] += width;
            slopes.setColumnVector(i, residuals(beside).subtract(here).mapDivide(width));
        }
        return slopes;
    }

    private double widthFor(NumberSetting lever, double change) {
        double width = TimingSettings.isExact(start.settings()) ? EXACT_WIDTH : STEPPED_WIDTH;
        return valueOf(lever, change + width) < lever.legal().max() ? width : -width;
    }

    private Guess<E> guessAt(double[] point) {
        List<E> episodes = new ArrayList<>();
        int next = 0;
        for (E episode : start.episodes()) {
            double[] unknowns = episode.unknowns();
            for (int i = 0; i < unknowns.length; i++) {
                unknowns[i] += point[next++];
            }
            episodes.add(episode.with(unknowns));
        }
        Settings settings = start.settings();
        for (NumberSetting lever : levers) {
            settings = settings.with(lever, valueOf(lever, point[next++]));
        }
        return start.with(settings).over(episodes);
    }

    private double valueOf(NumberSetting lever, double change) {
        return freedom.bounded(lever, lever.stepped(start.get(lever), Math.abs(change) < ROUNDING ? 0 : change));
    }
}
