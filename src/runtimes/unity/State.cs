using System;

namespace Footwork
{
    public enum Phase { None, Crouch, Push, Rise, Fall }

    /// <summary>The controls of one tick. Yaw is the look, in degrees to the left of forward.</summary>
    public struct Controls
    {
        public Vec2 Stick;
        public double Yaw;
        public bool Sprint, JumpHeld;

        /// <summary>Whether the button went down since the last tick, even if it is up again.</summary>
        public bool JumpPressed;
    }

    /// <summary>The surface under the feet, as the engine finds it.</summary>
    public struct Ground
    {
        public static readonly Ground None = new Ground { Gap = double.PositiveInfinity };

        /// <summary>Metres that the body could go straight down.</summary>
        public double Gap;

        /// <summary>The level part of the surface's unit normal, which points downhill.</summary>
        public Vec2 Tilt;

        public double Cosine => Math.Sqrt(Math.Max(1e-12, 1 - Tilt.Dot(Tilt)));

        /// <summary>Metres gained for each level metre along a direction.</summary>
        public double Grade(Vec2 direction) => -Tilt.Dot(direction.Resized(1)) / Cosine;
    }

    /// <summary>What the parts of the motor share. Metres, seconds and degrees.</summary>
    public sealed class State
    {
        public const double Never = double.PositiveInfinity;

        /// <summary>Times and speeds that differ by less than this are equal.</summary>
        public const double Tolerance = 1e-9;

        /// <summary>On the ground it runs along the slope, and in the air it is level.</summary>
        public Vec2 Velocity;
        public double Vertical, Facing;
        public bool Grounded = true, Sliding;
        public Phase Phase;

        /// <summary>The move that the latest tick asks of the engine.</summary>
        public Vec2 Travel;
        public double Rise;

        /// <summary>How far the legs are pressed in from full stretch, and how fast that grows.</summary>
        public double Depth, Rate;

        internal Ground Ground;
        internal bool ProbeReportsGround = true, Jumping, Holding;
        internal double SinceGround, SinceLanding = Never, SinceLaunch, LaunchSpeed, RiseInAir;

        internal bool IsWindingUp => Phase == Phase.Crouch || Phase == Phase.Push;
        internal bool IsOnLegs => Grounded || IsWindingUp;
        internal bool IsInJumpRise => Jumping && Phase == Phase.Rise;
        internal bool IsLiftingOff => Depth <= 0 && Rate < 0;
    }
}
