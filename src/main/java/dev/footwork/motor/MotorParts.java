package dev.footwork.motor;

import dev.footwork.level.Level;
import dev.footwork.motor.settings.BodySettings;
import dev.footwork.motor.settings.Settings;
import dev.footwork.motor.settings.TimingSettings;
import dev.footwork.mover.Mover;

/** The rules that one preset selects, wired to one level. They hold scratch space and no state. */
final class MotorParts {
    final TickReport report;
    final Mover mover;
    final Intent intent;
    final GroundProbe probe;
    final Walk walk;
    final Legs legs;
    final JumpRules rules;
    final Flight flight;
    final Transitions transitions;
    final Transfer transfer;
    final Moves moves;
    final Platforms platforms;

    MotorParts(Settings settings, Level level) {
        JumpModel jump = JumpModel.of(settings);
        report = new TickReport(level.gravity());
        mover = new Mover(level, BodySettings.shape(settings));
        intent = new Intent(settings);
        probe = new GroundProbe(settings, mover);
        walk = new Walk(settings, intent);
        legs = Legs.of(settings, report);
        rules = new JumpRules(settings, jump);
        flight = new Flight(settings);
        transfer = new Transfer(settings, mover, report);
        transitions = new Transitions(settings, jump, legs, transfer, report);
        moves = new Moves(mover, new WallBrake(settings, walk), legs, transitions, transfer);
        platforms = new Platforms(TimingSettings.tickSeconds(settings), mover, transfer, transitions, report);
    }
}
