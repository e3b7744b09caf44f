package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.Trials;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LeastSquaresBuilder;
import org.hipparchus.optim.nonlinear.vector.leastsquares.LevenbergMarquardtOptimizer;
import org.hipparchus.random.Well19937c;

/**
 * Adjusts a fixed list of settings to meet some targets, as a least-squares problem. Each target's miss is a residual.
 * Each setting's change is a residual too, with a small weight, so that smaller changes are preferred.
 *
 * <p>Levenberg-Marquardt solves the smooth cases. Engine-style metrics change in steps, and for some settings a metric
 * does not exist at all. Slopes are therefore measured over several widths, and CMA-ES searches where no slope helps.
 * The optimisers only suggest settings to measure, and the answer is the best of all that were measured.
 */
final class Fitting {
    /**
     * The weight of a setting's change relative to a miss. It pulls the result off the target by a fraction of about
     * this weight squared.
     */
    private static final double CHANGE_WEIGHT = 0.01;

    /** The solver aims this fraction inside a limit, so that the limit is still met after rounding or a step. */
    private static final double SPARE = 0.002;

    /** The miss given to a metric that does not exist. Real misses grow as logarithms, so they stay below this. */
    private static final double NOTHING = 20;

    private static final double FINE_SLOPE = 0.002;
    private static final double USUAL_SLOPE = 0.02;
    private static final double WIDE_SLOPE = 0.15;
    private static final double NEAR_SPREAD = 0.05;
    private static final double FAR_SPREAD = 0.7;
    private static final int MOST_STEPS = 25;
    private static final int POPULATION = 10;
    private static final int GENERATIONS = 15;
    private static final double CONVERGED = 1e-5;

    /** A setting is rounded only if that makes the miss grow by no more than this fraction. */
    private static final double ROUNDING_LOSS = 5e-4;

    private static final int MOST_DIGITS = 9;

    /** Settings that were measured. The cost is the sum of the squared residuals. */
    record Candidate(Settings settings, List<Solution.Reading> readings, List<Double> residuals) {
        boolean isMet() {
            return readings.stream().allMatch(reading -> reading.fit() == Solution.Fit.MET);
        }

        boolean isNearEnough() {
            return readings.stream().noneMatch(reading -> reading.fit() == Solution.Fit.MISSED);
        }

        double cost() {
            return residuals.stream()
                    .mapToDouble(residual -> residual * residual)
                    .sum();
        }

        /** The length of the vector of the targets' residuals, leaving out the settings' changes. */
        double miss() {
            return Math.sqrt(residuals.stream()
                    .limit(readings.size())
                    .mapToDouble(residual -> residual * residual)
                    .sum());
        }
    }

    private static final Comparator<Candidate> BETTER =
            Comparator.comparing((Candidate one) -> !one.isMet()).thenComparingDouble(Candidate::cost);

    private final Solver problem;
    private final LeverSpace space;
    private final Progress progress;
    private final Map<Settings, Candidate> measured = new LinkedHashMap<>();
    private double done;

    Fitting(Solver problem, List<NumberSetting> levers, Progress progress) {
        this.problem = problem;
        this.progress = progress;
        space = new LeverSpace(problem.start(), levers);
    }

    /** Follows the slopes downhill, and searches at random if that does not meet the targets. */
    Candidate thorough() {
        return run(List.of(
                () -> descend(USUAL_SLOPE),
                () -> descend(WIDE_SLOPE),
                () -> descend(FINE_SLOPE),
                () -> explore(NEAR_SPREAD),
                () -> explore(FAR_SPREAD),
                () -> descend(USUAL_SLOPE),
                () -> explore(NEAR_SPREAD),
                () -> descend(FINE_SLOPE)));
    }

    Candidate quick() {
        return run(List.of(() -> descend(USUAL_SLOPE), () -> descend(FINE_SLOPE)));
    }

    private Candidate run(List<Runnable> stages) {
        Candidate start = measure(problem.start());
        if (start.isMet() || space.levers().isEmpty()) {
            return start;
        }
        for (int i = 0; i < stages.size() && !best().isMet(); i++) {
            done = (double) i / stages.size();
            try {
                stages.get(i).run();
            } catch (MathIllegalStateException outOfSteps) {
                // The settings that the optimiser measured before it gave up can still be the answer.
            }
        }
        return tidy(best());
    }

    private Candidate best() {
        return Collections.min(measured.values(), BETTER);
    }

    private void descend(double slopeWidth) {
        double[] from = space.pointOf(best().settings());
        new LevenbergMarquardtOptimizer()
                .withInitialStepBoundFactor(1)
                .withCostRelativeTolerance(CONVERGED)
                .withParameterRelativeTolerance(CONVERGED)
                .optimize(new LeastSquaresBuilder()
                        .start(from)
                        .model(point -> residuals(point).toArray(), point -> slopes(point, slopeWidth))
                        .target(new double[problem.targets().size() + from.length])
                        .lazyEvaluation(true)
                        .maxEvaluations(MOST_STEPS)
                        .maxIterations(MOST_STEPS)
                        .build());
    }

    private double[][] slopes(double[] point, double width) {
        RealMatrix slopes = MatrixUtils.createRealMatrix(problem.targets().size() + point.length, point.length);
        for (int i = 0; i < point.length; i++) {
            double[] above = point.clone();
            double[] below = point.clone();
            above[i] += width;
            below[i] -= width;
            slopes.setColumnVector(
                    i, residuals(above).subtract(residuals(below)).mapDivide(2 * width));
        }
        return slopes.getData();
    }

    private void explore(double spread) {
        double[] least = space.least();
        double[] greatest = space.greatest();
        double[] spreads = new double[least.length];
        Arrays.setAll(spreads, i -> Math.min(spread, (greatest[i] - least[i]) / 2));
        new CMAESOptimizer(
                        GENERATIONS,
                        0,
                        true,
                        0,
                        0,
                        new Well19937c(measured.size()),
                        false,
                        (step, old, now) -> best().isMet())
                .optimize(
                        MaxEval.unlimited(),
                        new ObjectiveFunction(
                                point -> measure(space.settingsAt(point)).cost()),
                        GoalType.MINIMIZE,
                        new InitialGuess(space.pointOf(best().settings())),
                        new SimpleBounds(least, greatest),
                        new CMAESOptimizer.Sigma(spreads),
                        new CMAESOptimizer.PopulationSize(POPULATION));
    }

    /** Puts each setting back to its old value if that does about as well, or else rounds it as far as it can. */
    private Candidate tidy(Candidate found) {
        Candidate tidied = found;
        for (NumberSetting lever : space.levers()) {
            Settings settings = tidied.settings();
            DoubleStream rounder = IntStream.rangeClosed(2, MOST_DIGITS)
                    .mapToDouble(digits -> Decimals.round(settings.get(lever), digits));
            tidied = DoubleStream.concat(DoubleStream.of(problem.start().get(lever)), rounder)
                    .mapToObj(value -> measure(settings.with(lever, LeverSpace.legal(lever, value))))
                    .filter(other -> isAsGood(other, found))
                    .findFirst()
                    .orElse(tidied);
        }
        return tidied;
    }

    private static boolean isAsGood(Candidate other, Candidate found) {
        return other.miss() <= found.miss() + ROUNDING_LOSS
                && IntStream.range(0, found.readings().size())
                        .allMatch(i -> other.readings()
                                        .get(i)
                                        .fit()
                                        .compareTo(found.readings().get(i).fit())
                                <= 0);
    }

    private RealVector residuals(double[] point) {
        return new ArrayRealVector(measure(space.settingsAt(point)).residuals().toArray(Double[]::new));
    }

    private Candidate measure(Settings settings) {
        progress.reach(done);
        return measured.computeIfAbsent(settings, any -> {
            Trials trials = new Trials(settings, problem.window());
            List<Solution.Reading> readings = problem.targets().stream()
                    .map(target -> Solution.Reading.of(target, trials.read(target.gauge()), settings))
                    .toList();
            DoubleStream changes = Arrays.stream(space.pointOf(settings)).map(change -> CHANGE_WEIGHT * change);
            return new Candidate(
                    settings,
                    readings,
                    DoubleStream.concat(readings.stream().mapToDouble(Fitting::residual), changes)
                            .boxed()
                            .toList());
        });
    }

    /**
     * Takes the logarithm of a large miss. The coordinates are logarithms too, which makes most metrics nearly linear
     * in them.
     */
    private static double residual(Solution.Reading reading) {
        double excess = reading.target().excess(reading.value(), SPARE);
        return Double.isNaN(excess) ? NOTHING : Math.copySign(StrictMath.log1p(Math.abs(excess)), excess);
    }
}
