using System;

namespace Footwork.Core
{
    /// <summary>The rules that one preset selects, wired to one space. They hold scratch space and no state.</summary>
    sealed class MotorParts
    {
        public readonly Preset Preset;
        public readonly TickReport Report;
        public readonly Mover Mover;
        public readonly Intent Intent;
        public readonly GroundCheck GroundCheck;
        public readonly Walk Walk;
        public readonly TurnModel Turn;
        public readonly Legs Legs;
        public readonly JumpRules Rules;
        public readonly Flight Flight;
        public readonly Transfer Transfer;
        public readonly Pads Pads;
        public readonly Transitions Transitions;
        public readonly Travel Travel;
        public readonly Platforms Platforms;

        public MotorParts(Preset preset, ISpace space, TickReport report)
        {
            JumpModel jump = preset.Crouches
                ? (JumpModel)new CrouchJump(preset, report.Seconds)
                : new ImpulseJump(preset);
            Preset = preset;
            Report = report;
            Mover = new Mover(preset.body, space);
            Intent = new Intent(preset);
            GroundCheck = new GroundCheck(preset, Mover.Hull);
            Walk = new Walk(preset, Intent);
            Turn = TurnOf(preset);
            Legs = preset.IsSprung ? new SpringLegs(preset, report) : new Legs(report);
            Rules = new JumpRules(preset, jump, report);
            Flight = new Flight(preset);
            Transfer = new Transfer(preset, Mover.Platforms, report);
            Pads = new Pads(Transfer);
            Transitions = new Transitions(preset, jump, Legs, Transfer, Pads, report);
            Travel = new Travel(Mover, new WallBrake(preset, Walk), Legs, Flight, Transitions, Transfer);
            Platforms = new Platforms(Mover, Transfer, Transitions, report);
        }

        /// <summary>How long a timed move really lasts. With stepped integration that is whole ticks.</summary>
        public double Playable(double seconds) =>
            Preset.IsExact ? seconds : Math.Max(1, Math.Round(seconds / Report.Seconds)) * Report.Seconds;

        static TurnModel TurnOf(Preset preset)
        {
            switch (preset.turn.model)
            {
                case "look": return new TurnModel();
                case "smoothDamp": return new SmoothDampTurn(preset);
                case "blend": return new BlendTurn(preset);
                case "steady": return new SteadyTurn(preset);
                default: throw new FormatException($"These scripts lack the turn model {preset.turn.model}.");
            }
        }
    }
}
