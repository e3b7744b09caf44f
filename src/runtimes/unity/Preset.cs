using System;

namespace Footwork
{
    /// <summary>A preset's JSON, field for field. A key that the file leaves out keeps its default.</summary>
    [Serializable]
    public sealed class Preset
    {
        public GravitySettings gravity = new GravitySettings();
        public JumpSettings jump = new JumpSettings();
        public LegSettings legs = new LegSettings();
        public WalkSettings walk = new WalkSettings();
        public TurnSettings turn = new TurnSettings();
        public BodySettings body = new BodySettings();
        public GroundSettings ground = new GroundSettings();
        public TimingSettings timing = new TimingSettings();

        public bool Crouches => jump.model == "crouch";
        public bool IsSprung => Crouches || legs.model == "spring";
        public bool IsExact => timing.integration == "exact";

        [Serializable]
        public sealed class GravitySettings
        {
            public double acceleration = 20, fallScale = 1, apexScale = 1, apexSpeed = 2, maxFallSpeed = 50;
            public double airDrag, airDragFade;
        }

        [Serializable]
        public sealed class JumpSettings
        {
            public string model = "impulse", hold = "none";
            public double height = 1.2, crouchAcceleration = 92, crouchDepth = 0.35, pushOffDamping;
            public double extraHeight = 0.75, holdGravityScale = 0.6, releaseFactor = 0.5;
            public double bufferTime = 0.15, coyoteTime = 0.1, cooldown, slopeTilt, steepTilt = 0.5;
            public bool repeatable = true, bufferNeedsHold, fromSlide, relaunch;
            public int airJumps;
        }

        [Serializable]
        public sealed class LegSettings
        {
            public string model = "rigid";
            public double stiffness = 200, damping = 22, travel = 0.8;
        }

        [Serializable]
        public sealed class WalkSettings
        {
            public string model = "approach";
            public double speed = 5, sprintSpeed = 8, acceleration = 40, deceleration = 50, airAcceleration = 15;
            public double changeRate = 10, friction = 0.4, drag = 12;
            public double stickExponent = 1, backwardFactor = 1, uphillSlowdown;
            public bool wallBraking;
        }

        [Serializable]
        public sealed class TurnSettings
        {
            public string model = "smoothDamp";
            public double smoothTime = 0.12, smoothing = 0.8;
        }

        [Serializable]
        public sealed class BodySettings
        {
            public double height = 1.8, radius = 0.3, skin = 0.02;
            public double stepHeight = 0.3, slopeLimit = 45, snapDistance = 0.3;
        }

        [Serializable]
        public sealed class GroundSettings
        {
            public string probe = "contact";
            public double probeReach = 0.14, stickSpeed = 2;
        }

        [Serializable]
        public sealed class TimingSettings
        {
            public string integration = "exact";
            public double tickRate = 60;
        }
    }
}
