package dev.footwork.motor.travel;

import dev.footwork.level.Level;
import dev.footwork.motor.jump.Flight;
import dev.footwork.motor.jump.GroundCheck;
import dev.footwork.motor.jump.JumpModel;
import dev.footwork.motor.jump.JumpRules;
import dev.footwork.motor.jump.Legs;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.groups.BodySettings;
import dev.footwork.motor.settings.groups.TimingSettings;
import dev.footwork.motor.state.Intent;
import dev.footwork.motor.state.TickReport;
import dev.footwork.motor.walk.Walk;
import dev.footwork.motor.walk.WallBrake;
import dev.footwork.mover.Mover;
import java.util.List;

/** The rules that one preset selects, wired to one level. They hold scratch space and no state. */
public final class MotorParts {
    public final Settings settings;
    public final Level level;
    public final double tickSeconds;
    public final TickReport report;
    public final Mover mover;
    public final Intent intent;
    final GroundCheck groundCheck;
    public final Walk walk;
    public final Legs legs;
    public final JumpRules rules;
    public final Flight flight;
    public final Transitions transitions;
    public final Transfer transfer;
    public final Pads pads;
    final Travel travel;
    public final Platforms platforms;

    public MotorParts(Settings settings, Level level) {
        this.settings = settings;
        this.level = level;
        tickSeconds = TimingSettings.tickSeconds(settings);
        JumpModel jump = JumpModel.of(settings);
        report = new TickReport(level.gravity());
        mover = new Mover(level, BodySettings.shape(settings));
        intent = new Intent(settings);
        groundCheck = new GroundCheck(settings, mover);
        walk = new Walk(settings, intent);
        legs = Legs.of(settings, report);
        rules = new JumpRules(settings, jump);
        flight = new Flight(settings);
        transfer = new Transfer(settings, mover, report);
        pads = new Pads(transfer, report);
        transitions = new Transitions(settings, jump, legs, transfer, pads, report);
        travel = new Travel(mover, new WallBrake(settings, walk), legs, flight, transitions, transfer);
        platforms = new Platforms(tickSeconds, mover, transfer, transitions, report);
    }

    /** How long a timed move really lasts. With stepped integration that is a whole number of ticks, at least one. */
    public double playable(double seconds) {
        return TimingSettings.isExact(settings) ? seconds : Math.max(1, Math.rint(seconds / tickSeconds)) * tickSeconds;
    }

    /** The mode that walks, jumps and falls, amended by these moves. The most urgent move comes first. */
    public Mode integrator(List<Move> moves) {
        Moves all = new Moves(this, moves);
        return TimingSettings.isExact(settings) ? new ExactIntegrator(this, all) : new SteppedIntegrator(this, all);
    }
}
