package dev.footwork.lab.solve;

import dev.footwork.geometry.Progress;
import dev.footwork.lab.PressWindow;
import dev.footwork.lab.Trials;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The weight of a soft hold. It outweighs the settings' changes, and still gives way to a target. */
    private static final double SOFT_WEIGHT = 0.07;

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

    /**
     * Settings that were measured. The cost is the sum of the squared residuals.
     *
     * @param misses the residuals of the targets and the holds
     * @param changes the residuals of the settings
     */
    record Candidate(
            Settings settings,
            List<Solution.Reading> readings,
            boolean keepsHolds,
            List<Double> misses,
            List<Double> changes) {
        boolean isMet() {
            return keepsHolds && readings.stream().allMatch(reading -> reading.fit() == Solution.Fit.MET);
        }

        boolean isNearEnough() {
            return keepsHolds && readings.stream().noneMatch(Solution.Reading::isMissed);
        }

        double cost() {
            return sumOfSquares(misses) + sumOfSquares(changes);
        }

        double miss() {
            return Math.sqrt(sumOfSquares(misses));
        }

        private static double sumOfSquares(List<Double> residuals) {
            return residuals.stream()
                    .mapToDouble(residual -> residual * residual)
                    .sum();
        }
    }

    private static final Comparator<Candidate> BETTER =
            Comparator.comparing((Candidate one) -> !one.isMet()).thenComparingDouble(Candidate::cost);

    private final List<Target> targets;
    private final Holds holds;
    private final PressWindow window;
    private final LeverSpace space;
    private final Progress progress;
    private final Map<Settings, Candidate> measured = new LinkedHashMap<>();
    private double done;

    Fitting(Solver problem, List<NumberSetting> levers, Progress progress) {
        this(new LeverSpace(problem.start(), levers, false), problem.targets(), Holds.NONE, problem.window(), progress);
    }

    Fitting(LeverSpace space, List<Target> targets, Holds holds, PressWindow window, Progress progress) {
        this.space = space;
        this.targets = targets;
        this.holds = holds;
        this.window = window;
        this.progress = progress;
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

    /** Starts at a guess. Only engine-style timing has steps, so only it needs more than the slopes. */
    Candidate from(Settings guess) {
        measure(space.settingsAt(space.pointOf(guess)));
        boolean smooth = TimingSettings.isExact(guess)
                && targets.stream().noneMatch(target -> target.gauge().unit() == Unit.COUNT);
        return smooth
                ? quick()
                : run(List.of(
                        () -> descend(WIDE_SLOPE),
                        () -> descend(USUAL_SLOPE),
                        () -> descend(FINE_SLOPE),
                        () -> explore(best().miss() < NEAR_SPREAD ? NEAR_SPREAD : FAR_SPREAD),
                        () -> descend(FINE_SLOPE)));
    }

    private Candidate run(List<Runnable> stages) {
        Candidate start = measure(space.start());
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
                        .target(new double[residualCount()])
                        .lazyEvaluation(true)
                        .maxEvaluations(MOST_STEPS)
                        .maxIterations(MOST_STEPS)
                        .build());
    }

    private int residualCount() {
        return targets.size() + holds.count() + space.levers().size();
    }

    private double[][] slopes(double[] point, double width) {
        RealMatrix slopes = MatrixUtils.createRealMatrix(residualCount(), point.length);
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
            Candidate putBack =
                    measure(space.turn(tidied.settings(), lever, space.start().get(lever)));
            tidied = isAsGood(putBack, found) ? putBack : tidied;
        }
        for (NumberSetting lever : space.levers()) {
            Settings settings = tidied.settings();
            DoubleStream rounder = IntStream.rangeClosed(2, MOST_DIGITS)
                    .mapToDouble(digits -> Decimals.round(settings.get(lever), digits));
            tidied = DoubleStream.concat(DoubleStream.of(space.start().get(lever)), rounder)
                    .mapToObj(value -> measure(space.turn(settings, lever, value)))
                    .filter(other -> isAsGood(other, found))
                    .findFirst()
                    .orElse(tidied);
        }
        return tidied;
    }

    private static boolean isAsGood(Candidate other, Candidate found) {
        return other.miss() <= found.miss() + ROUNDING_LOSS
                && (other.keepsHolds() || !found.keepsHolds())
                && IntStream.range(0, found.readings().size())
                        .allMatch(i -> other.readings()
                                        .get(i)
                                        .fit()
                                        .compareTo(found.readings().get(i).fit())
                                <= 0);
    }

    private RealVector residuals(double[] point) {
        Candidate candidate = measure(space.settingsAt(point));
        return new ArrayRealVector(Stream.concat(candidate.misses().stream(), candidate.changes().stream())
                .toArray(Double[]::new));
    }

    private Candidate measure(Settings settings) {
        progress.reach(done);
        return measured.computeIfAbsent(settings, this::measureAfresh);
    }

    private Candidate measureAfresh(Settings settings) {
        Trials trials = new Trials(settings, window);
        List<Solution.Reading> readings = targets.stream()
                .map(target -> Solution.Reading.of(target, trials.read(target.gauge()), settings))
                .toList();
        List<Double> misses = new ArrayList<>();
        readings.forEach(reading -> misses.add(residual(reading.target(), reading.value())));
        holds.firm().forEach(hold -> misses.add(residual(hold, trials.read(hold.gauge()))));
        holds.soft().forEach(hold -> misses.add(SOFT_WEIGHT * residual(hold, trials.read(hold.gauge()))));
        holds.strains(trials, settings).forEach(strain -> misses.add(residual(strain)));
        List<Double> changes = Arrays.stream(space.pointOf(settings))
                .mapToObj(change -> CHANGE_WEIGHT * change)
                .toList();
        return new Candidate(settings, readings, holds.areKeptBy(trials, settings), misses, changes);
    }

    private static double residual(Target target, double value) {
        return residual(target.excess(value, SPARE));
    }

    /**
     * Takes the logarithm of a large miss. The coordinates are logarithms too, which makes most metrics nearly linear
     * in them.
     */
    private static double residual(double excess) {
        return Double.isNaN(excess) ? NOTHING : Math.copySign(StrictMath.log1p(Math.abs(excess)), excess);
    }
}
