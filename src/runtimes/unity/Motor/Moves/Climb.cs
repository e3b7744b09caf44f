using System;

namespace Footwork.Core
{
    /// <summary>
    /// Ladders: pushing toward one climbs, pulling away descends, no input holds, and a jump pushes off.
    /// </summary>
    sealed class Climb : OffLegs
    {
        /// <summary>
        /// A stick within 60 degrees of the ladder's line climbs or descends. Any other goes sideways.
        /// </summary>
        const double LeastCosine = 0.5;

        /// <summary>The hands reach rungs this share of the body's height over the feet.</summary>
        const double Reach = 0.75;

        /// <summary>After pushing off, the character cannot take hold again for this long.</summary>
        const double PushOffSeconds = 0.3;

        /// <summary>How far the body may be outside a volume and still touch it, in metres.</summary>
        const double Touch = 0.01;

        /// <summary>
        /// A fall is not caught this near the foot, in metres, or a landing's bounce would take hold.
        /// </summary>
        const double LowestCatch = 0.5;

        Vec3 toward;

        public Climb(MotorParts parts) : base(parts) { }

        public override bool Play(State state)
        {
            Body body = state.Body;
            if (body.Support != Support.Ladder && !TakeHold(state)) return false;
            Ladder ladder = state.Moves.Ladder;
            toward = ladder.Toward * state.Moves.Side;
            if (TakesJump(state, true))
            {
                PushOff(state);
                return false;
            }
            MoveOn(ladder, state);
            Finish(state);
            if (body.IsGrounded || !Touches(body, ladder) || !Near.Ladders.Contains(ladder)) Leave(state);
            else
            {
                body.LeaveGround(Support.Ladder);
                state.TravelYaw = toward.Yaw;
            }
            return true;
        }

        bool TakeHold(State state)
        {
            state.Moves.PushedOff &= state.Jump.Jumping;
            foreach (Ladder ladder in Near.Ladders)
            {
                int side = !ladder.HasWall && ladder.DepthOf(state.Body.Feet) > 0 ? -1 : 1;
                toward = ladder.Toward * side;
                if (!Touches(state.Body, ladder) || !Wants(state, ladder, side)) continue;
                Enter(state, Support.Ladder);
                state.Moves.Ladder = ladder;
                state.Moves.Side = side;
                return true;
            }
            return false;
        }

        /// <summary>A push toward the ladder takes hold, unless from on top of it. So does falling past it.</summary>
        bool Wants(State state, Ladder ladder, int side)
        {
            Body body = state.Body;
            bool pushing = PushDirection() > 0;
            double room = ladder.RoomAbove(body.Feet);
            if (body.IsGrounded)
                return pushing && side * ladder.DepthOf(body.Foothold) < ladder.Rungs - Touch && room > Touch;
            if (state.Moves.PushedOff) return pushing && state.Jump.SinceLaunch > PushOffSeconds;
            bool falling = body.Support != Support.Water && body.Vertical <= 0;
            return pushing || (falling && room < ladder.Length - LowestCatch);
        }

        void MoveOn(Ladder ladder, State state)
        {
            Body body = state.Body;
            int push = PushDirection();
            double pace = Parts.Preset.ladder.speed * Parts.Intent.StickLength;
            if (push == 0) body.Velocity = (Parts.Intent.Direction * pace).Slide(toward);
            else if (push < 0 && GapToRungs(state, ladder) < -Touch)
            {
                // The body is still over the ledge's lip, on which going down would land again.
                body.Velocity = toward * Math.Max(-pace, GapToRungs(state, ladder) / Seconds);
            }
            else body.Velocity = ladder.Rise * Math.Min(push * pace, ladder.RoomAbove(body.Feet) / Seconds);
            Move(body, body.Velocity * Seconds);
            if (push > 0) LeanIn(state, ladder, pace * Seconds);
        }

        /// <summary>
        /// A climber presses on toward the rungs, and so goes on to the ledge as soon as the wall ends.
        /// </summary>
        void LeanIn(State state, Ladder ladder, double distance)
        {
            if (ladder.RoomAbove(state.Body.Feet) > ladder.TopOut + Touch)
                distance = Scalars.Clamp(GapToRungs(state, ladder), 0, distance);
            Vec3 travel = toward.Level.Unit * distance;
            state.Body.Velocity += travel / Seconds;
            Move(state.Body, travel);
        }

        void PushOff(State state)
        {
            state.Body.Velocity = -toward * Parts.Preset.ladder.jumpSpeed;
            state.SmoothedSpeed = Parts.Preset.ladder.jumpSpeed;
            state.TravelYaw = (-toward).Yaw;
            Parts.Intent.Direction = -toward;
            state.Moves.PushedOff = true;
            Jump(state);
        }

        /// <summary>1 toward the ladder, -1 away from it, and otherwise 0.</summary>
        int PushDirection()
        {
            double cosine = Parts.Intent.Direction.Dot(toward);
            return Parts.Intent.StickLength > 0 && Math.Abs(cosine) >= LeastCosine ? Math.Sign(cosine) : 0;
        }

        bool Touches(Body body, Ladder ladder)
        {
            double radius = Parts.Mover.Hull.Radius, room = ladder.RoomAbove(body.Feet);
            Vec3 aside = (body.Feet - ladder.Centre).Slide(ladder.Toward).Slide(ladder.Rise);
            return room >= -Touch
                && room <= ladder.Length + Reach * Parts.Preset.body.height
                && Math.Abs(ladder.DepthOf(body.Feet)) <= ladder.HalfDepth + radius + Touch
                && aside.Length <= ladder.HalfWidth + radius / 2;
        }

        /// <summary>Metres from the round bottom of the body to the plane of the rungs.</summary>
        double GapToRungs(State state, Ladder ladder)
        {
            Hull hull = Parts.Mover.Hull;
            return ladder.Rungs - state.Moves.Side * ladder.DepthOf(hull.CentreOf(state.Body)) - hull.Radius;
        }
    }
}
