package dev.footwork.lab.fit;

import dev.footwork.lab.Metric;
import dev.footwork.motor.settings.Decimals;
import dev.footwork.motor.settings.Setting;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.Catalogue;
import dev.footwork.replay.Take;
import java.util.ArrayList;
import java.util.List;

/**
 * What a fit found.
 *
 * @param take the input that goes with the recording: the one that was given, or else what the motion suggests
 * @param undecided the settings of the jump, the walk and the timing that apply and were free to change, but that the
 *     recording does not pin down
 */
public record Fit(
        Settings start, Settings settings, Take take, Miss error, Evidence evidence, List<Setting<?>> undecided) {

    /** A fit that misses by more metres than this does not move like the recording. */
    public static final double GOOD_ENOUGH = 0.05;

    /** The root mean square of the distance from the motor to each sample, in metres, and how much of it is noise. */
    public record Miss(double ofHeights, double ofPath, double noise) {
        public double total() {
            return StrictMath.hypot(ofHeights, ofPath);
        }
    }

    /**
     * What there was to go by.
     *
     * @param straysFromTake whether a take was given, and the motion fits only at other times than it has
     * @param figures the apex, the air time and the top speed, as far as the recording has jumps and a walk
     */
    public record Evidence(int jumps, boolean walks, boolean straysFromTake, List<Figure> figures) {}

    public boolean isGood() {
        return error.total() <= GOOD_ENOUGH;
    }

    public List<Setting<?>> changes() {
        return Catalogue.differences(start, settings);
    }

    /** Makes the fit's changes to other settings. */
    public Settings appliedTo(Settings other) {
        Settings changed = other;
        for (Setting<?> setting : changes()) {
            changed = changed.withValueOf(setting, settings);
        }
        return changed;
    }

    /** The undecided settings that are as they were. */
    public List<Setting<?>> leftAlone() {
        return undecided.stream()
                .filter(setting -> !changes().contains(setting))
                .toList();
    }

    /** The undecided settings that had to change, though other values would have done as well. */
    public List<Setting<?>> rough() {
        return undecided.stream().filter(changes()::contains).toList();
    }

    /** A sentence or two on what was fitted, and how well. */
    public String summary() {
        String jumps = evidence.jumps + (evidence.jumps == 1 ? " jump" : " jumps");
        String walk = evidence.jumps > 0 ? jumps + " and the walk" : "the walk";
        String subject = evidence.walks ? walk : jumps;
        return "%s %s. The root mean square error is %s, and the recording's noise is about %s."
                .formatted(
                        isGood() ? "Fitted to" : "No preset moves like the recording. This one comes nearest to",
                        subject,
                        length(error.total()),
                        length(error.noise));
    }

    /** What may be wrong with the recording, as whole sentences. */
    public List<String> advice() {
        List<String> advice = new ArrayList<>();
        if (!isGood()) {
            advice.add(
                    error.ofHeights > error.ofPath
                            ? "Most of the error is in the heights. Check the scale, and that the ground is level."
                            : "Most of the error is in the path. A straight run from rest to rest fits best.");
        }
        List<Metric> unsure = evidence.figures.stream()
                .filter(figure -> isGood() && !figure.isSure())
                .map(Figure::metric)
                .toList();
        if (unsure.contains(Metric.APEX) || unsure.contains(Metric.AIR_TIME)) {
            advice.add("The jump's figures are rough. To narrow them, record more held jumps, or from closer up.");
        }
        if (unsure.contains(Metric.TOP_SPEED)) {
            advice.add(
                    "The top speed is rough. To show it, run straight for a second after the speed has levelled off.");
        }
        if (evidence.straysFromTake) {
            advice.add("The motion does not keep to the take's times, so its keys were moved to fit.");
        }
        return advice;
    }

    /** As in "7.1 mm". */
    public static String length(double metres) {
        if (metres < 0.01) {
            return Decimals.fixed(1000 * metres, 1) + " mm";
        }
        return metres < 1 ? Decimals.fixed(100 * metres, 1) + " cm" : Decimals.fixed(metres, 2) + " m";
    }
}
