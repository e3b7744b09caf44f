using System;

namespace Footwork.Core
{
    /// <summary>
    /// Applies the walk model in the plane of whatever holds a body, and leaves the rest of its velocity alone.
    /// </summary>
    sealed class Walk
    {
        readonly WalkModel model, slideModel;
        readonly Intent intent;
        readonly Stride stride = new Stride();
        WalkModel replacement;
        double speedCap = double.PositiveInfinity;

        public Walk(Preset preset, Intent intent)
        {
            this.intent = intent;
            model = ModelOf(preset);
            slideModel = preset.slide.model == "steered" ? new SteeredSlide(preset) : model;
        }

        /// <summary>The velocity, within the walk's plane, from which the latest step or span began.</summary>
        public Vec3 StartVelocity { get; private set; }

        /// <summary>Until the next call, puts a move's rule in the place of the preset's, and caps the speed.</summary>
        public void Amend(WalkModel rule, double metresPerSecond)
        {
            replacement = rule;
            speedCap = metresPerSecond;
        }

        /// <summary>Whether the walk alone moves the body down steep ground, with no help from gravity.</summary>
        public bool RidesSlope(State state) => state.Sliding && slideModel != model && replacement == null;

        /// <summary>
        /// Changes the velocity for one engine-style tick, in which the body may be leaving the ground. Returns the
        /// rule that did.
        /// </summary>
        public WalkModel Step(State state, double seconds, bool leaving)
        {
            WalkModel rule = Prepare(state);
            stride.Touching &= !leaving;
            stride.Leaving = leaving;
            rule.Step(stride, seconds);
            Finish(state, rule, seconds);
            return rule;
        }

        /// <summary>Changes the velocity exactly, and returns the displacement, before gravity.</summary>
        public Vec3 Integrate(State state, double seconds)
        {
            WalkModel rule = Prepare(state);
            rule.Integrate(stride, seconds);
            state.SmoothedSpeed = stride.SmoothedSpeed;
            return Finish(state, rule, seconds);
        }

        static WalkModel ModelOf(Preset preset)
        {
            switch (preset.walk.model)
            {
                case "approach": return new ApproachWalk(preset);
                case "smoothed": return new SmoothedWalk(preset);
                case "force": return new ForceWalk(preset);
                case "drag": return new DragWalk(preset);
                case "quake": return new QuakeWalk(preset);
                case "unreal": return new UnrealWalk(preset);
                default: throw new FormatException($"These scripts lack the walk model {preset.walk.model}.");
            }
        }

        WalkModel Prepare(State state)
        {
            Body body = state.Body;
            stride.Steep = state.Sliding;
            WalkModel rule = replacement ?? (stride.Steep ? slideModel : model);
            bool onSurface = body.IsGrounded || (stride.Steep && rule.HandlesSteepGround);
            stride.Rising = state.IsInJumpRise;
            stride.Touching = onSurface && !stride.Rising;
            stride.OnGround = (state.SensesGround && (onSurface || !stride.Steep)) || state.IsWindingUp;
            stride.Normal = onSurface ? body.GroundNormal : Vec3.Up;
            stride.Direction = intent.Direction.Lift(stride.Normal).Unit;
            stride.StickLength = intent.StickLength;
            stride.TopSpeed = Math.Min(intent.TopSpeed, Math.Min(intent.SpeedLimit, speedCap));
            stride.TopSpeed *= body.Surface.SpeedFactor;
            stride.Traction = body.Surface.Traction;
            stride.SmoothedSpeed = state.SmoothedSpeed;
            stride.Velocity = StartVelocity = (body.Velocity - state.Drift).Slide(stride.Normal);
            return rule;
        }

        Vec3 Finish(State state, WalkModel rule, double seconds)
        {
            Body body = state.Body;
            if (stride.Steep && !rule.HandlesSteepGround) KeepSliding(body, seconds);
            Vec3 rest = body.IsGrounded ? Vec3.Zero : stride.Normal * body.Velocity.Dot(stride.Normal) + state.Drift;
            body.Velocity = stride.Velocity + rest;
            return stride.Travel + rest * seconds;
        }

        /// <summary>Air control may steer a slide but not brake it, or it would hold the body on any slope.</summary>
        void KeepSliding(Body body, double seconds)
        {
            Vec3 downhill = body.GroundNormal.Level.Unit;
            double braked = (StartVelocity - stride.Velocity).Dot(downhill);
            if (braked <= 0) return;
            stride.Velocity += downhill * braked;
            stride.Travel += downhill * (StartVelocity * seconds - stride.Travel).Dot(downhill);
        }
    }
}
