package dev.footwork.lab.fit;

import dev.footwork.lab.fit.play.Hop;
import dev.footwork.motor.settings.NumberSetting;
import dev.footwork.motor.settings.Range;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hipparchus.random.Well512a;

/** Random starts for a jump that no idea has explained. The same recording always gets the same ones. */
final class JumpDice implements UnaryOperator<Guess<Hop>> {
    /** A descent finds each of these only from near its value, since it has no effect or another far from there. */
    private static final List<NumberSetting> SHY = List.of(
            GravitySettings.APEX_SCALE,
            GravitySettings.APEX_SPEED,
            GravitySettings.AIR_DRAG,
            GravitySettings.AIR_DRAG_FADE,
            JumpSettings.PUSH_OFF_DAMPING,
            JumpSettings.CROUCH_DEPTH);

    private static final double CHANCE_OF_EACH = 0.35;

    /** The share of the highest jump that its launch alone may make, and that soft legs may sag by. */
    private static final Range TAP_SHARES = new Range(0.02, 1);

    private static final Range SAG_SHARES = new Range(0.01, 0.4);
    private static final Range PACE_FACTORS = new Range(0.7, 1.4);
    private static final Range DRAGS = new Range(1.5, 10);
    private static final Range DAMPING_RATIOS = new Range(0.2, 6);

    /** Unlike the JDK's generators, this gives the same numbers in every version of Java. */
    private final Well512a random = new Well512a(1);

    private final JumpSketch sketch;
    private final JumpIdeas ideas;

    JumpDice(JumpSketch sketch, JumpIdeas ideas) {
        this.sketch = sketch;
        this.ideas = ideas;
    }

    /** Half of the starts are the best guess with some parts changed, and half are drawn afresh. */
    @Override
    public Guess<Hop> apply(Guess<Hop> best) {
        Guess<Hop> timed =
                happens() ? best.with(TimingSettings.INTEGRATION, anyOf(TimingSettings.Integration.values())) : best;
        Guess<Hop> guess = random.nextBoolean() ? timed : fresh(timed);
        for (NumberSetting setting : SHY) {
            if (happens()) {
                guess = guess.trying(setting, evenlyIn(setting.slider()));
            }
        }
        if (happens() && guess.get(JumpSettings.MODEL) == JumpSettings.Model.IMPULSE) {
            guess = withSoftLegs(guess);
        }
        if (happens()) {
            guess = guess.trying(LegSettings.TRAVEL, sketch.deepest(guess) * evenlyIn(new Range(0.8, 1.1)));
        }
        if (happens()) {
            guess = guess.trying(GravitySettings.MAX_FALL_SPEED, ideas.fastestFall());
        }
        return sketch.aim(guess.freeing(JumpIdeas.numbersInUse(guess.settings())));
    }

    private Guess<Hop> fresh(Guess<Hop> best) {
        JumpSettings.Hold hold = anyOf(JumpSettings.Hold.values());
        Guess<Hop> drawn = random.nextBoolean()
                ? sketch.drawWithDrag(ideas.plain(best), ideas.seenBuild(), hold, within(DRAGS))
                : sketch.drawWithTap(ideas.plain(best), ideas.seenBuild(), hold, within(TAP_SHARES));
        boolean isDamped = ideas.seenBuild() == JumpSketch.Build.CROUCH && random.nextBoolean();
        return isDamped ? sketch.dampedCrouch(drawn, within(PACE_FACTORS)) : drawn;
    }

    /** Soft legs meet the ground well above the standing height, and may sink to it with no dip at all. */
    private Guess<Hop> withSoftLegs(Guess<Hop> guess) {
        double sag = within(SAG_SHARES) * sketch.highest().peak();
        double stiffness = LegSettings.STIFFNESS.slider().clamp(guess.get(GravitySettings.ACCELERATION) / sag);
        return guess.with(LegSettings.MODEL, LegSettings.Model.SPRING)
                .trying(LegSettings.STIFFNESS, stiffness)
                .trying(LegSettings.DAMPING, 2 * within(DAMPING_RATIOS) * Math.sqrt(stiffness))
                .trying(
                        LegSettings.TRAVEL,
                        sag * evenlyIn(new Range(0.5, 1.2)) + sketch.highest().dipAfter());
    }

    private <T> T anyOf(T[] choices) {
        return choices[random.nextInt(choices.length)];
    }

    private boolean happens() {
        return random.nextDouble() < CHANCE_OF_EACH;
    }

    private double evenlyIn(Range range) {
        return range.min() + range.length() * random.nextDouble();
    }

    /** Each doubling is as likely as any other. */
    private double within(Range range) {
        return range.min() * StrictMath.pow(range.max() / range.min(), random.nextDouble());
    }
}
