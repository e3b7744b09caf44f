namespace Footwork.Core
{
    /// <summary>A rule for which way the figure faces. This one faces where the player looks.</summary>
    class TurnModel
    {
        /// <summary>Updates the facing for one tick.</summary>
        public virtual void Turn(State state, Intent intent, TickReport report) =>
            state.Facing = Scalars.WrapDegrees(intent.LookYaw);
    }
}
