using System;

namespace Footwork.Core
{
    /// <summary>What the player wants in this tick, in the level's own directions.</summary>
    sealed class Intent
    {
        /// <summary>Of travel. It is level and of unit length, and with the stick at rest it is the last one.</summary>
        public Vec3 Direction;

        /// <summary>From 0 to 1, after the stick's curve.</summary>
        public double StickLength;

        /// <summary>In metres a second, with sprint, facing and slope counted in.</summary>
        public double TopSpeed;

        /// <summary>A mode that passes the tick on may hold the walk under its top speed with this.</summary>
        public double SpeedLimit;
        public double LookYaw, LookPitch;
        public bool JumpHeld, DuckHeld;

        /// <summary>Whether a button went down in this tick, and no rule has used that up yet.</summary>
        public bool JumpPressed, DashPressed, DuckPressed;

        readonly Preset.WalkSettings walk;
        double stickYaw;

        public Intent(Preset preset)
        {
            walk = preset.walk;
        }

        public bool IsMoving => StickLength > 0;

        public void Read(State state, Controls controls)
        {
            SpeedLimit = double.PositiveInfinity;
            LookYaw = controls.Yaw;
            LookPitch = controls.Pitch;
            JumpHeld = controls.JumpHeld;
            JumpPressed = controls.JumpPressed;
            DashPressed = controls.DashPressed;
            DuckPressed = controls.DuckPressed;
            DuckHeld = controls.DuckHeld;
            StickLength = Math.Pow(Math.Min(1, controls.Stick.Length), walk.stickExponent);
            if (StickLength > 0 && !walk.analogStick) StickLength = 1;
            if (StickLength > 0) state.TravelYaw = stickYaw = Scalars.WrapDegrees(controls.Yaw + controls.Stick.Yaw);
            Direction = Vec3.AtYaw(state.TravelYaw);
            double speed = controls.Sprint ? walk.sprintSpeed : walk.speed;
            TopSpeed = speed * FacingFactor(state) * SlopeFactor(state.Body);
        }

        /// <summary>Turns the figure toward a bearing. A stick at rest counts as having last pointed there.</summary>
        public void Face(State state, double bearing)
        {
            state.TravelYaw = Scalars.WrapDegrees(bearing + state.TurnedByPlatforms);
            if (!IsMoving) Direction = state.DirectionOf(bearing);
        }

        /// <summary>Takes that back, if the stick is tilted.</summary>
        public void FaceStick(State state)
        {
            if (IsMoving) state.TravelYaw = stickYaw;
        }

        double FacingFactor(State state)
        {
            double cosine = Math.Cos((state.TravelYaw - state.Facing) * Scalars.Radians);
            return Scalars.Lerp(walk.backwardFactor, 1, (1 + cosine) / 2);
        }

        double SlopeFactor(Body body)
        {
            double grade = body.IsGrounded ? Math.Max(0, Direction.Lift(body.GroundNormal).Y) : 0;
            return 1 - walk.uphillSlowdown * Math.Atan(grade) / (Math.PI / 2);
        }
    }
}
