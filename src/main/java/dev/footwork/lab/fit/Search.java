package dev.footwork.lab.fit;

import dev.footwork.lab.fit.motion.Series;
import dev.footwork.lab.fit.play.Effort;
import dev.footwork.lab.fit.play.Episode;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.Unit;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Chooses between guesses. A guess's score is its misfit, which is minus twice the logarithm of its likelihood, and a
 * price for everything that it is free in. So a setting changes only if it explains more than noise would.
 */
final class Search<E extends Episode<E>> {
    /** Noise lowers the misfit by more than this for about one needless setting in 400. */
    static final double SETTING_PRICE = 9;

    private static final double INPUT_PRICE = 4;

    /** Two guesses whose misfits differ by less than this explain the recording equally well. */
    static final double TIE = 6;

    /** A number that could be off by more than this, as the logarithm of a ratio, is not decided. */
    private static final double DECIDED_SPREAD = 0.15;

    /** The estimate of the noise is itself uncertain, so misses up to this many times as large may be all noise. */
    private static final double EXPLAINED = 1.12;

    /** Misses up to this many times the noise come from a model that is nearly right. */
    private static final double NEAR = 5;

    /** Nobody feels a miss of fewer metres than this, however exact the recording is. */
    static final double UNSEEN = 0.001;

    /** Noise shows more of a pattern than this in about one recording in 150. */
    private static final double MOST_PATTERN = 2.5;

    private static final int STARTS_A_ROUND = 4;
    private static final int GLANCE_STEPS = 2;
    private static final int TRIAL_STEPS = 5;
    private static final int FULL_STEPS = 15;
    private static final int MOST_ROUNDS = 4;
    private static final int MAIN_LEVERS = 4;

    /**
     * A guess that has been played.
     *
     * @param pattern how much of a {@link Pattern} its misses have
     */
    record Scored<E extends Episode<E>>(
            Guess<E> guess, double meanSquare, double pattern, double misfit, double score) {
        /** The root mean square of the misses, in metres. */
        double miss() {
            return Math.sqrt(meanSquare + Series.LEAST_NOISE * Series.LEAST_NOISE);
        }
    }

    /** Another way to explain the recording, made from the best so far. It is empty where it has nothing to offer. */
    interface Idea<E extends Episode<E>> extends Function<Guess<E>, List<Guess<E>>> {}

    private final Freedom freedom;
    private final Effort effort;
    private final double noise;
    private final List<Setting<?>> own;
    private final List<Scored<E>> tried = new ArrayList<>();

    /** It answers for {@code own} settings, and the recording has so many metres of noise. */
    Search(Freedom freedom, Effort effort, double noise, List<Setting<?>> own) {
        this.freedom = freedom;
        this.effort = effort;
        this.noise = noise;
        this.own = own;
    }

    Scored<E> score(Guess<E> guess) {
        double[] misses = guess.misses(effort);
        double meanSquare = Arrays.stream(misses).map(miss -> miss * miss).sum() / Math.max(1, guess.count());
        double misfit = guess.count() * StrictMath.log(meanSquare + Series.LEAST_NOISE * Series.LEAST_NOISE);
        double price = SETTING_PRICE * freedom.complexityOf(guess.settings(), own)
                + Timings.priceOf(guess.settings(), freedom)
                + INPUT_PRICE * guess.guessed();
        Scored<E> scored = new Scored<>(
                guess,
                meanSquare,
                Pattern.in(misses, guess.phases()),
                misfit,
                misfit + price + oddnessOf(guess.settings()));
        tried.add(scored);
        return scored;
    }

    private double oddnessOf(Settings settings) {
        return own.stream()
                .filter(setting -> isLever(setting) && setting.appliesTo(settings))
                .map(NumberSetting.class::cast)
                .mapToDouble(number -> freedom.oddnessOf(number, settings.get(number)))
                .sum();
    }

    /** A short descent, which is enough to tell whether a guess is promising. */
    Scored<E> trial(Guess<E> guess) {
        return score(new Descent<>(freedom.confine(guess), freedom, effort).run(TRIAL_STEPS));
    }

    Scored<E> polish(Scored<E> scored) {
        return better(scored, score(new Descent<>(scored.guess, freedom, effort).run(FULL_STEPS)));
    }

    /** Plays a guess again, and descends anew if the rehearsals have changed so that it does worse. */
    Scored<E> again(Scored<E> before) {
        Scored<E> now = score(before.guess);
        return now.misfit > before.misfit + TIE ? better(now, trial(now.guess)) : now;
    }

    Scored<E> bestOf(List<Guess<E>> guesses) {
        return polish(guesses.stream().map(this::trial).reduce(Search::better).orElseThrow());
    }

    /** The same for very many, of which only those that do best as they stand get a descent. */
    Scored<E> bestOfMany(List<Guess<E>> guesses) {
        return bestOf(guesses.stream()
                .map(guess -> score(freedom.confine(guess)))
                .sorted(Comparator.comparingDouble(Scored::misfit))
                .limit(STARTS_A_ROUND)
                .map(Scored::guess)
                .toList());
    }

    /** Whether what is left over is no more than the recording's noise. */
    boolean explains(Scored<E> scored) {
        return Math.sqrt(scored.meanSquare) <= Math.max(UNSEEN, EXPLAINED * noise);
    }

    boolean comesNear(Scored<E> scored) {
        return Math.sqrt(scored.meanSquare) <= NEAR * Math.max(UNSEEN, noise);
    }

    /** Whether it explains the recording, and leaves no pattern. A small jump can be wrong, yet add little noise. */
    boolean leavesNothing(Scored<E> scored) {
        return Math.sqrt(scored.meanSquare) <= UNSEEN || (explains(scored) && scored.pattern < MOST_PATTERN);
    }

    /**
     * Adding one setting at a time can end in a wrong model, so this descends from random starts for as long as
     * something is left to explain. Each round gives several starts a glance, and follows up only the best of them.
     */
    Scored<E> scatter(Scored<E> first, UnaryOperator<Guess<E>> dice) {
        Scored<E> best = first;
        while (!leavesNothing(best) && !effort.isSpent()) {
            Guess<E> from = best.guess;
            Scored<E> lucky = Stream.generate(() -> freedom.confine(dice.apply(from)))
                    .limit(STARTS_A_ROUND)
                    .map(start -> score(new Descent<>(start, freedom, effort).run(GLANCE_STEPS)))
                    .reduce(Search::better)
                    .map(glance -> better(glance, trial(glance.guess)))
                    .orElseThrow();
            if (lucky.misfit < best.misfit + lucky.guess.count() / 2.0) {
                lucky = polish(lucky);
            }
            // The price of its many free settings is mostly won back when it is pruned.
            best = lucky.misfit < best.misfit - SETTING_PRICE ? better(best, prune(polish(lucky))) : best;
        }
        return best;
    }

    /** Tries the ideas in turn and keeps each that pays, until none has for a whole round. */
    Scored<E> grow(Scored<E> first, List<Idea<E>> ideas) {
        Scored<E> best = first;
        int idle = 0;
        for (int turn = 0; turn < MOST_ROUNDS * ideas.size() && idle < ideas.size() && !effort.isSpent(); turn++) {
            if (turn >= ideas.size() && explains(best)) {
                break;
            }
            Scored<E> next = follow(ideas.get(turn % ideas.size()), best);
            idle = next.score < best.score - SETTING_PRICE ? 0 : idle + 1;
            best = next;
        }
        return best;
    }

    /** A trial that comes close is given a full descent, since it may only have run out of steps. */
    Scored<E> follow(Idea<E> idea, Scored<E> best) {
        double close = explains(best) ? best.score : best.score + best.guess.count() / 2.0;
        return idea.apply(best.guess).stream()
                .map(freedom::confine)
                .filter(guess -> !guess.equals(best.guess))
                .map(this::trial)
                .reduce(Search::better)
                .filter(trial -> trial.score < close)
                .map(trial -> better(best, polish(trial)))
                .orElse(best);
    }

    /** Puts back each setting that the recording does not ask to change. The rarer ones come last, and go first. */
    Scored<E> prune(Scored<E> grown) {
        return prune(grown, own);
    }

    Scored<E> prune(Scored<E> grown, List<? extends Setting<?>> among) {
        Scored<E> best = grown;
        for (int i = among.size() - 1; i >= 0; i--) {
            Setting<?> setting = among.get(i);
            boolean startsPlain = freedom.start().get(setting).equals(setting.defaultValue());
            for (Settings plainer :
                    startsPlain ? List.of(Settings.DEFAULTS) : List.of(Settings.DEFAULTS, freedom.start())) {
                if (freedom.changesIn(best.guess.settings()).contains(setting)) {
                    best = putBack(best, setting, plainer);
                }
            }
        }
        return best;
    }

    private Scored<E> putBack(Scored<E> best, Setting<?> setting, Settings plainer) {
        Guess<E> back = best.guess.fixing(setting, plainer);
        // A crouch uses spring legs whatever the setting says, but a preset that says otherwise gets a warning.
        boolean isNeeded =
                setting.equals(LegSettings.MODEL) && back.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH;
        if (isNeeded || back.settings().equals(best.guess.settings())) {
            return best;
        }
        Scored<E> asItIs = score(back);
        if (asItIs.score <= best.score) {
            return asItIs;
        }
        return effort.isOverdrawn() ? best : better(best, trial(back));
    }

    /** Rounds each changed number among some settings as far as it can without a worse fit. */
    Scored<E> round(Scored<E> exact, List<Setting<?>> settings) {
        Scored<E> best = exact;
        for (Setting<?> setting : freedom.changesIn(exact.guess.settings())) {
            if (setting instanceof NumberSetting number && settings.contains(setting)) {
                Scored<E> before = best;
                best = IntStream.rangeClosed(2, 6)
                        .mapToDouble(digits -> Decimals.round(before.guess.get(number), digits))
                        .mapToObj(value -> score(before.guess.with(number, value)))
                        .filter(rounded -> rounded.misfit < before.misfit + TIE / 3)
                        .findFirst()
                        .orElse(before);
            }
        }
        return best;
    }

    /** Those of its own settings that the recording pins down. */
    List<Setting<?>> decided(Scored<E> best) {
        return own.stream()
                .filter(setting -> best.guess.count() > 0 && setting.appliesTo(best.guess.settings()))
                .filter(setting -> isLever(setting)
                        ? isPinnedDown((NumberSetting) setting, best.guess)
                        : hasNoRival(setting, best))
                .toList();
    }

    /** Whether a descent can adjust it. A tick rate or a count is chosen from a few values instead. */
    static boolean isLever(Setting<?> setting) {
        return setting instanceof NumberSetting number
                && number.unit() != Unit.COUNT
                && !setting.equals(TimingSettings.TICK_RATE);
    }

    boolean isPinnedDown(NumberSetting setting, Guess<E> best) {
        Guess<E> freed = best.keeping(List.of()).freeing(List.of(setting));
        double spread = new Descent<>(freed, freedom, effort)
                .spreadsOf(other -> new double[] {setting.stepBetween(best.get(setting), other.get(setting))})[0];
        return spread < DECIDED_SPREAD;
    }

    /** Misfits can be compared only over the same values, so this goes by the most on which a rival was tried. */
    boolean hasNoRival(Setting<?> setting, Scored<E> best) {
        Map<Boolean, List<Scored<E>>> byAgreement = tried.stream()
                .collect(Collectors.partitioningBy(
                        other -> other.guess.get(setting).equals(best.guess.get(setting))));
        List<Scored<E>> rivals = byAgreement.getOrDefault(false, List.of());
        int count = rivals.stream().mapToInt(rival -> rival.guess.count()).max().orElse(-1);
        return leastMisfit(rivals, count) > leastMisfit(byAgreement.getOrDefault(true, List.of()), count) + TIE;
    }

    private double leastMisfit(List<Scored<E>> among, int count) {
        return among.stream()
                .filter(scored -> scored.guess.count() == count)
                .mapToDouble(Scored::misfit)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The guesses that were tried on the same values as this one, best first. */
    Stream<Scored<E>> rivalsOf(Scored<E> best) {
        return tried.stream()
                .filter(other -> other.guess.count() == best.guess.count())
                .sorted(Comparator.comparingDouble(Scored::misfit));
    }

    /** Fits the input of episodes that took no part in the search, each by itself. */
    List<E> adapt(Settings settings, List<E> episodes) {
        return episodes.stream()
                .map(episode -> new Descent<>(new Guess<>(settings, List.of(), List.of(episode)), freedom, effort)
                        .run(TRIAL_STEPS)
                        .episodes()
                        .get(0))
                .toList();
    }

    /** Frees again the first of its own numbers that apply, which any change of timing has to be made up by. */
    Guess<E> loosen(Guess<E> guess) {
        return guess.freeing(own.stream()
                .filter(setting -> isLever(setting) && setting.appliesTo(guess.settings()))
                .limit(MAIN_LEVERS)
                .map(NumberSetting.class::cast)
                .toList());
    }

    /** The same as {@link #better}, for guesses that may be about different parts of the recording. */
    static <E extends Episode<E>> Scored<E> betterPerValue(Scored<E> one, Scored<E> other) {
        return other.score / other.guess.count() < one.score / one.guess.count() ? other : one;
    }

    static <E extends Episode<E>> Scored<E> better(Scored<E> one, Scored<E> other) {
        return other.score < one.score ? other : one;
    }
}
