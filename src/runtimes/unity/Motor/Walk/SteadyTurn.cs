namespace Footwork.Core
{
    /// <summary>Turns toward the stick by the shorter way round at a steady rate, while the stick is pushed.</summary>
    sealed class SteadyTurn : TurnModel
    {
        readonly Preset.TurnSettings settings;

        public SteadyTurn(Preset preset)
        {
            settings = preset.turn;
        }

        public override void Turn(State state, Intent intent, TickReport report)
        {
            if (!intent.IsMoving) return;
            double most = settings.rate * report.Seconds, left = Scalars.WrapDegrees(state.TravelYaw - state.Facing);
            state.Facing = Scalars.WrapDegrees(state.Facing + Scalars.Clamp(left, -most, most));
        }
    }
}
