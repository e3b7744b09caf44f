using System;

namespace Footwork.Core
{
    /// <summary>
    /// Water: a = drag (wish - v) + (buoyancy x the submerged share - 1) g. A jump at the surface climbs out.
    /// </summary>
    sealed class Swim : Mode
    {
        /// <summary>The character swims once this share of its height is under water.</summary>
        const double Chest = 0.7;

        /// <summary>The lift changes with depth and is clamped, which has no closed form, so steps are short.</summary>
        const double SubStepSeconds = 1.0 / 600;

        /// <summary>A plunge is over once the body sinks at less than this many metres a second.</summary>
        const double PlungeSpeed = 1;

        /// <summary>Water that holds on to a rising body stops it with the feet this many metres under.</summary>
        const double LeastDraught = 0.005;

        /// <summary>A jump looks no further than this many metres for a bank.</summary>
        const double FurthestBank = 5;

        readonly WaterColumn water = new WaterColumn();
        readonly OffLegs offLegs;

        public Swim(MotorParts parts) : base(parts)
        {
            offLegs = new OffLegs(parts);
        }

        double Height => Parts.Preset.body.height;
        double Gravity => Parts.Preset.gravity.acceleration;
        double Speed => Parts.Preset.swim.speed;

        /// <summary>The share of the gap between the level velocity and the wish that one tick closes.</summary>
        double Closed => 1 - Math.Exp(-Parts.Preset.swim.drag * Seconds);

        public override bool Play(State state)
        {
            MoveStates moves = state.Moves;
            if (moves.Leap == Leap.ClimbingOut && state.Phase != Phase.Rise) moves.Leap = Leap.Aloft;
            if (moves.Leap != Leap.ClimbingOut)
            {
                water.Find(Near.Waters, state.Body.Feet, Height);
                if (state.Support != Support.Water && !SinksIn(state))
                {
                    LimitFlight(state);
                    return false;
                }
                if (offLegs.TakesJump(state, MayJump(moves))) JumpOut(state);
            }
            if (moves.Leap == Leap.ClimbingOut) ClimbOut(state);
            else Stroke(state);
            return true;
        }

        /// <summary>Only a sinking body enters from the air, so the water does not catch a jump out of it.</summary>
        bool SinksIn(State state)
        {
            if (water.Submerged(0) < Chest || state.IsInJumpRise) return false;
            bool fellBack = state.Moves.Leap == Leap.Aloft;
            offLegs.Enter(state, Support.Water);
            state.Moves.Leap = fellBack ? Leap.Plunging : Leap.None;
            return true;
        }

        /// <summary>A platform may have pushed the swimmer clear of the water since the last tick.</summary>
        bool MayJump(MoveStates moves) =>
            water.Submerged(0) > 0 && water.Surface < Height && moves.Leap != Leap.Plunging;

        /// <summary>Until there is a bank under it, a leap goes no faster than swimming would.</summary>
        void LimitFlight(State state)
        {
            if (state.Moves.Leap != Leap.Aloft || state.Grounded)
            {
                state.Moves.Leap = Leap.None;
                return;
            }
            double reach = Math.Min(Parts.Preset.swim.exitHeight, Chest * Height);
            if (water.Submerged(0) == 0 && Parts.Mover.Hull.HasSurfaceBelow(state.Body, reach))
                state.Moves.Pace = double.PositiveInfinity;
            Parts.Intent.SpeedLimit = TakePace(state.Moves);
        }

        /// <summary>The pace for this tick. It grows as a swimmer's speed does.</summary>
        double TakePace(MoveStates moves)
        {
            double pace = moves.Pace;
            moves.Pace += Math.Max(0, Speed - pace) * Closed;
            return pace;
        }

        /// <summary>The pace at which the stick, as it is now, carries the swimmer's motion on.</summary>
        double PresentPace(Body body)
        {
            double along = Math.Max(0, body.Velocity.Dot(Parts.Intent.Direction)), stick = Parts.Intent.StickLength;
            return Math.Min(Speed, stick > 0 ? along / stick : along);
        }

        void Stroke(State state)
        {
            Body body = state.Body;
            double drag = Parts.Preset.swim.drag, closed = Closed;
            Vec3 wish = Wish(), travel = (body.Velocity - wish) * (closed / drag) + wish * Seconds;
            travel = travel.WithY(Bob(state, wish.Y));
            body.Velocity += (wish - body.Velocity).Level * closed;
            offLegs.Skim(body, travel);
            offLegs.Finish(state);
            FollowLeap(state, travel.Y > 0 && travel.Y >= water.Surface);
            water.Find(Near.Waters, body.Feet, Height);
            if (body.IsGrounded ? water.Submerged(0) < Chest : water.Submerged(0) == 0) offLegs.Leave(state);
            else
            {
                if (body.IsGrounded) body.Vertical = Math.Max(0, body.Vertical);
                body.LeaveGround(Support.Water);
            }
        }

        void FollowLeap(State state, bool thrownOut)
        {
            MoveStates moves = state.Moves;
            double vertical = state.Body.Vertical;
            bool isHeavy = Parts.Preset.swim.buoyancy * water.Submerged(0) <= 1;
            if (thrownOut)
            {
                moves.Leap = Leap.Aloft;
                moves.Pace = PresentPace(state.Body);
            }
            else if (moves.Leap == Leap.Plunging && (vertical > -PlungeSpeed || state.Grounded))
                moves.Leap = Leap.Surfacing;
            else if (moves.Leap == Leap.Surfacing && vertical <= 0 && isHeavy) moves.Leap = Leap.None;
        }

        /// <summary>The stick's forward part follows the look up or down, and its sideways part stays level.</summary>
        Vec3 Wish()
        {
            Intent intent = Parts.Intent;
            double pitch = intent.LookPitch * Scalars.Radians;
            Vec3 look = Vec3.AtYaw(intent.LookYaw), tilt = look * (Math.Cos(pitch) - 1) + Vec3.Down * Math.Sin(pitch);
            return (intent.Direction + tilt * intent.Direction.Dot(look)) * (Speed * intent.StickLength);
        }

        /// <summary>Takes the vertical velocity through the tick by the leapfrog rule, and returns the rise.</summary>
        double Bob(State state, double wished)
        {
            Body body = state.Body;
            Preset.SwimSettings swim = Parts.Preset.swim;
            int steps = Scalars.StepsIn(Seconds, SubStepSeconds);
            double step = Seconds / steps, rise = 0;
            for (int i = 0; i < steps; i++)
            {
                rise += body.Vertical * step / 2;
                double share = water.Submerged(rise), lift = (swim.buoyancy * share - 1) * Gravity;

                // An upward stroke fades as the body surfaces, or in low gravity it would carry on into the air.
                double stroke = wished <= 0 ? wished : wished * Math.Max(0, (share - Chest) / (1 - Chest));
                body.Vertical += (lift + swim.drag * (stroke - body.Vertical)) * step / (1 + swim.drag * step / 2);
                if (state.Moves.Leap != Leap.None) body.Vertical = Math.Min(body.Vertical, FastestRise(rise));
                rise += body.Vertical * step / 2;
            }
            return rise;
        }

        /// <summary>
        /// Gravity and drag could never stop a faster body under the surface. One that has fallen back from a leap is
        /// kept to this speed, or strong buoyancy would throw it out again and again.
        /// </summary>
        double FastestRise(double rise)
        {
            double room = Math.Max(0, water.Surface - rise - LeastDraught);
            return Math.Sqrt(2 * Gravity * room) + Parts.Preset.swim.drag * room;
        }

        /// <summary>
        /// Near a bank the arms pull at full pace at once, since a swimmer who is pressed against it has no speed.
        /// </summary>
        void JumpOut(State state)
        {
            Hull hull = Parts.Mover.Hull;
            double exitHeight = Parts.Preset.swim.exitHeight;
            double stroke = Speed * Math.Sqrt(2 * (Height + exitHeight) / Gravity);
            bool nearBank = hull.OverlapsBelow(state.Body, hull.Radius + Math.Min(FurthestBank, stroke), 0);
            state.Moves.Leap = Leap.ClimbingOut;
            state.Moves.Pace = nearBank ? Speed : PresentPace(state.Body);
            state.Body.Vertical = Math.Sqrt(2 * Gravity * (water.Surface + exitHeight));
            offLegs.Jump(state);
        }

        /// <summary>
        /// The arms do the work, so the stroke carries on to the bank whatever the control in the air.
        /// </summary>
        void ClimbOut(State state)
        {
            Body body = state.Body;
            double slowing = Gravity * Seconds, stroke = TakePace(state.Moves) * Parts.Intent.StickLength;
            body.Velocity = Parts.Intent.Direction * stroke + Vec3.Up * (body.Vertical - slowing);
            offLegs.Move(body, (body.Velocity + Vec3.Up * (slowing / 2)) * Seconds);
            offLegs.Finish(state);
            offLegs.Leave(state);
        }
    }
}
