namespace Footwork.Core
{
    /// <summary>Follows the travel direction by the shorter way round, as a critically damped spring.</summary>
    sealed class SmoothDampTurn : TurnModel
    {
        readonly CriticalDamper damper;

        public SmoothDampTurn(Preset preset)
        {
            damper = new CriticalDamper(2 / preset.turn.smoothTime, preset.IsExact);
        }

        public override void Turn(State state, Intent intent, TickReport report)
        {
            double before = Scalars.WrapDegrees(state.Facing - state.TravelYaw), offset = before;
            damper.Advance(ref offset, ref state.TurnRate, report.Seconds);
            if (offset * before <= 0) offset = state.TurnRate = 0;
            state.Facing = Scalars.WrapDegrees(state.TravelYaw + offset);
        }
    }
}
