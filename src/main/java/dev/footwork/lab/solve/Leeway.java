package dev.footwork.lab.solve;

import dev.footwork.lab.Diagnosis;
import dev.footwork.lab.Metric;
import dev.footwork.lab.Trials;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.GravitySettings;
import dev.footwork.motor.settings.groups.JumpSettings;
import dev.footwork.motor.settings.groups.LegSettings;
import dev.footwork.motor.settings.groups.TimingSettings;

/**
 * How far a jump can go before it gains a warning. A warning is either there or not, so it gives an optimiser no slope.
 * The share of each leeway that a jump uses does.
 */
enum Leeway {
    /** The deepest dip, counted from the unloaded legs, against their travel. */
    TRAVEL {
        @Override
        double shareUsed(Trials trials, Settings settings) {
            double sag = settings.get(GravitySettings.ACCELERATION) / settings.get(LegSettings.STIFFNESS);
            double dip = Math.max(trials.read(Metric.CROUCH_DIP), trials.read(Metric.LANDING_DIP));
            return LegSettings.areSprung(settings) ? (sag + dip) / settings.get(LegSettings.TRAVEL) : 0;
        }
    },

    /** The crouch depth against the deepest that the push can reach, which is the overshoot of a step response. */
    PUSH {
        @Override
        double shareUsed(Trials trials, Settings settings) {
            double stiffness = settings.get(LegSettings.STIFFNESS);
            double ratio = settings.get(JumpSettings.PUSH_OFF_DAMPING) / (2 * Math.sqrt(stiffness));
            double overshoot = ratio < 1 ? StrictMath.exp(-Math.PI * ratio / Math.sqrt(1 - ratio * ratio)) : 0;
            double push = (1 + overshoot) * settings.get(JumpSettings.CROUCH_ACCELERATION);
            double deepest = (settings.get(GravitySettings.ACCELERATION) + push) / stiffness;
            return settings.get(JumpSettings.MODEL) == JumpSettings.Model.CROUCH
                    ? settings.get(JumpSettings.CROUCH_DEPTH) / deepest
                    : 0;
        }
    },

    /** How far the lighter gravity near the apex takes the jump past its height setting. */
    HANG {
        @Override
        double shareUsed(Trials trials, Settings settings) {
            boolean hangs = GravitySettings.APEX_SPEED.appliesTo(settings)
                    && settings.get(JumpSettings.MODEL) == JumpSettings.Model.IMPULSE;
            double drift = Math.abs(trials.read(Metric.APEX) / Diagnosis.askedHeight(settings) - 1);
            return hangs && TimingSettings.isExact(settings) ? drift / Diagnosis.APEX_TOLERANCE : 0;
        }
    };

    /** NaN if the jump never lands. */
    abstract double shareUsed(Trials trials, Settings settings);
}
