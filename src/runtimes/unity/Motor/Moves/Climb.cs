using System;

namespace Footwork.Core
{
    /// <summary>
    /// Ladders: pushing toward one climbs, pulling away descends, no input holds, and a jump pushes off.
    /// </summary>
    sealed class Climb : Mode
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

        /// <summary>A climber may be this many metres over the top without letting go.</summary>
        const double TopSlack = 0.05;

        /// <summary>On a leaning ladder, a descent that clips the lip by more metres may land on it.</summary>
        const double LeaningTouch = 0.001;

        /// <summary>
        /// A fall is not caught this near the foot, in metres, or a landing's bounce would take hold.
        /// </summary>
        const double LowestCatch = 0.5;

        Vec3 toward;
        readonly OffLegs offLegs;

        public Climb(MotorParts parts) : base(parts)
        {
            offLegs = new OffLegs(parts);
        }

        double Pace => Parts.Preset.ladder.speed * Parts.Intent.StickLength;

        public override bool Play(State state)
        {
            Body body = state.Body;
            MoveStates moves = state.Moves;
            if (body.Support != Support.Ladder && !TakeHold(state)) return false;
            toward = moves.Toward;
            if (offLegs.TakesJump(state, true))
            {
                PushOff(state);
                return false;
            }

            // A stack of volumes becomes another ladder whenever one of them comes near or is left behind.
            bool isThere = Near.Ladders.Contains(moves.Ladder) || ChangeLadder(state, 0);
            Hold(state, moves.Ladder, moves.Ladder.Toward.Dot(toward) < 0 ? -1 : 1);
            if (IsAtEnd(body, moves.Ladder)) ChangeLadder(state, PushDirection());
            MoveOn(moves.Ladder, state);
            offLegs.Finish(state);
            if (body.IsGrounded || !((isThere && Touches(body, moves.Ladder, TopSlack)) || ChangeLadder(state, 0)))
                offLegs.Leave(state);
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
                int side = ladder.SideOf(state.Body.Feet);
                toward = ladder.Toward * side;
                if (!IsInReach(state.Body, ladder) || !Wants(state, ladder, side)) continue;
                offLegs.Enter(state, Support.Ladder);
                Hold(state, ladder, side);
                return true;
            }
            return false;
        }

        void Hold(State state, Ladder ladder, int side)
        {
            state.Moves.Ladder = ladder;
            state.Moves.Side = side;
            state.Moves.Toward = toward = ladder.Toward * side;
        }

        /// <summary>A push toward the ladder takes hold, unless from on top. So does a fall meant for it.</summary>
        bool Wants(State state, Ladder ladder, int side)
        {
            Body body = state.Body;
            bool pushing = PushDirection() > 0;
            if (body.IsGrounded)
            {
                double left = Math.Min(ClimbLeft(body.Feet, ladder), ClimbLeft(body.Foothold, ladder));
                return pushing && side * ladder.DepthOf(body.Foothold) < ladder.Rungs - Touch && left > Touch;
            }
            if (state.Moves.PushedOff) return pushing && state.Jump.SinceLaunch > PushOffSeconds;
            bool falling = body.Support != Support.Water && body.Vertical <= 0;
            bool highEnough = ladder.RoomAbove(body.Feet) < ladder.Length - LowestCatch;
            return pushing || (falling && highEnough && IsFallMeant(state));
        }

        /// <summary>Whether the character has leapt at the ladder, or has walked off the ledge behind it.</summary>
        bool IsFallMeant(State state)
        {
            double advance = (state.Body.Feet - state.Body.Foothold).Level.Dot(toward);
            return Aim() > 0 ? advance > Touch : Aim() < 0 && advance < 0 && !state.Jump.Jumping;
        }

        /// <summary>Whether this tick's climb passes the top, or goes on under the foot.</summary>
        bool IsAtEnd(Body body, Ladder ladder) =>
            PushDirection() > 0
                ? ClimbLeft(body.Feet, ladder) < Pace * Seconds
                : PushDirection() < 0 && ladder.RoomAbove(body.Feet) > ladder.Length;

        /// <summary>
        /// Changes to a ladder in reach that faces the same way and leads on: up for 1, down for -1, anywhere for 0.
        /// </summary>
        bool ChangeLadder(State state, int way)
        {
            Body body = state.Body;
            double left = ClimbLeft(body.Feet, state.Moves.Ladder);
            foreach (Ladder next in Near.Ladders)
            {
                int side = next.SideOf(body.Feet);
                bool leadsOn = way > 0
                    ? ClimbLeft(body.Feet, next) > left + Touch
                    : way == 0 || next.RoomAbove(body.Feet) < next.Length;
                if (!leadsOn || side * next.Toward.Dot(toward) < LeastCosine || !IsInReach(body, next)) continue;
                Hold(state, next, side);
                return true;
            }
            return false;
        }

        void MoveOn(Ladder ladder, State state)
        {
            Body body = state.Body;
            int push = PushDirection();
            double pace = Pace;
            if (push == 0) body.Velocity = (Parts.Intent.Direction * pace).Slide(toward);
            else if (push < 0 && GapToLip(state, ladder) < -(ladder.Leans ? LeaningTouch : Touch))
            {
                // The body is still over the ledge's lip, on which going down would land again.
                Vec3 level = toward - ladder.Rise * toward.Dot(ladder.Plumb);
                body.Velocity = level * Math.Max(-pace, GapToLip(state, ladder) / Seconds);
            }
            else body.Velocity = ladder.Rise * Math.Min(push * pace, ClimbLeft(body.Feet, ladder) / Seconds);
            offLegs.Move(body, body.Velocity * Seconds);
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
            offLegs.Move(state.Body, travel);
        }

        void PushOff(State state)
        {
            state.Body.Velocity = -toward * Parts.Preset.ladder.jumpSpeed;
            state.SmoothedSpeed = Parts.Preset.ladder.jumpSpeed;
            state.TravelYaw = (-toward).Yaw;
            Parts.Intent.Direction = -toward;
            state.Moves.PushedOff = true;
            offLegs.Jump(state);
        }

        /// <summary>The aim of a stick that is tilted, and 0 for one at rest.</summary>
        int PushDirection() => Parts.Intent.StickLength > 0 ? Aim() : 0;

        /// <summary>Where the stick points or last pointed: 1 toward the ladder, -1 away, and otherwise 0.</summary>
        int Aim()
        {
            double cosine = Parts.Intent.Direction.Dot(toward);
            return Math.Abs(cosine) >= LeastCosine ? Math.Sign(cosine) : 0;
        }

        /// <summary>A volume may poke through its wall, but the rungs are only on the near side.</summary>
        bool IsInReach(Body body, Ladder ladder) =>
            Touches(body, ladder, Touch)
            && (!ladder.HasWall || ladder.DepthOf(body.Feet) < Math.Max(ladder.Rungs, ladder.Lip));

        /// <summary>The feet may be over the top by the slack, or over the ledge of a ladder that ends short.</summary>
        bool Touches(Body body, Ladder ladder, double slack)
        {
            double radius = Parts.Mover.Hull.Radius, room = ladder.RoomAbove(body.Feet);
            Vec3 aside = (body.Feet - ladder.Centre).Slide(ladder.Toward).Slide(ladder.Rise);
            return room >= -Shortfall(ladder) - slack
                && room <= ladder.Length + Reach * Parts.Preset.body.height
                && Math.Abs(ladder.DepthOf(body.Feet)) <= ladder.HalfDepth + ladder.Overhang + radius + Touch
                && aside.Length <= ladder.HalfWidth + radius / 2;
        }

        /// <summary>The gap to the rungs, or to the lip of the ledge where that stands out before them.</summary>
        double GapToLip(State state, Ladder ladder)
        {
            bool atLip = ClimbLeft(state.Body.Feet, ladder) < Parts.Mover.Hull.Radius;
            return GapToRungs(state, ladder) - (atLip ? ladder.Overhang : 0);
        }

        /// <summary>Metres along the rails to where the climb ends: at the ledge, if that can be reached.</summary>
        double ClimbLeft(Vec3 point, Ladder ladder)
        {
            double room = ladder.RoomAbove(point);
            bool endsUnderTop = ladder.Ledge < 0 && room + ladder.Ledge > -TopSlack;
            return endsUnderTop ? Math.Max(0, room + ladder.Ledge) : room + Shortfall(ladder);
        }

        /// <summary>Metres by which the ladder ends short of a ledge that the hands can reach from its top.</summary>
        double Shortfall(Ladder ladder) =>
            ladder.Ledge <= Reach * Parts.Preset.body.height ? Math.Max(0, ladder.Ledge) : 0;

        /// <summary>Metres from the round bottom of the body to the plane of the rungs.</summary>
        double GapToRungs(State state, Ladder ladder)
        {
            Hull hull = Parts.Mover.Hull;
            return ladder.Rungs - state.Moves.Side * ladder.DepthOf(hull.CentreOf(state.Body)) - hull.Radius;
        }
    }
}
