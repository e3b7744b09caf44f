using System;

namespace Footwork.Core
{
    /// <summary>A press in the air at a wall jumps straight out from it. The stick is then ignored briefly.</summary>
    sealed class WallJump : Move
    {
        /// <summary>A wall this many metres away can be jumped off, so a press may come just before it.</summary>
        const double Reach = 0.1;

        /// <summary>Walls that face within 60 degrees of the same way are the same wall.</summary>
        const double SameWallCosine = 0.5;

        readonly Preset.WallSettings settings;
        readonly OffLegs offLegs;
        readonly CoastingWalk coast;

        public WallJump(MotorParts parts) : base(parts)
        {
            settings = parts.Preset.wall;
            offLegs = new OffLegs(parts);
            coast = new CoastingWalk(parts.Preset);
        }

        public override void React(State state)
        {
            WallState wall = state.Moves.Wall;
            wall.Rising &= state.IsInJumpRise;
            if (!IsFree(state))
            {
                wall.ForgetWall();
                wall.LockLeft = 0;
                return;
            }
            NoteWall(state);
            if (MayJump(state) && Parts.Rules.TakeFreshPress(state, Intent)) Jump(state);
            if (wall.IsLocked) Intent.Face(state, wall.JumpBearing);
        }

        public override double Amend(State state, Drive drive)
        {
            drive.Watching |= IsFree(state);
            if (state.Moves.Wall.IsLocked) drive.Walk = coast;
            return state.Moves.Wall.LockLeft;
        }

        public override bool WouldReact(State trial) =>
            IsFree(trial) && FindWallToJumpOff(trial, out _) != trial.Moves.Wall.AtWall;

        public override void Age(State state, double seconds)
        {
            WallState wall = state.Moves.Wall;
            if (!wall.AtWall) wall.SinceWall += seconds;
            wall.LockLeft = Math.Max(0, wall.LockLeft - seconds);
        }

        static bool IsFree(State state) => state.IsFlying && !state.Moves.Ledge.Holding;

        void NoteWall(State state)
        {
            WallState wall = state.Moves.Wall;
            wall.AtWall = FindWallToJumpOff(state, out Contact contact);
            if (!wall.AtWall) return;
            wall.SinceWall = 0;
            wall.Bearing = state.BearingOf(contact.Normal);
            wall.Platform = contact.Platform;
        }

        /// <summary>The wall just left does not count until the rise is over, or mashing would fly up it.</summary>
        bool FindWallToJumpOff(State state, out Contact contact)
        {
            WallState wall = state.Moves.Wall;
            return Senses.FindWall(state.Body, Intent.Direction, Reach, out contact)
                && !(wall.Rising && state.DirectionOf(wall.JumpBearing).Dot(contact.Normal) > SameWallCosine);
        }

        /// <summary>A jump from the ground comes first, and that lasts through the ground's own coyote time.</summary>
        bool MayJump(State state) =>
            state.Moves.Wall.SinceWall <= settings.coyoteTime + State.Tolerance
            && !(state.SensesGround && state.Support == Support.Air)
            && Parts.Rules.CoyoteTimeLeft(state) == 0;

        void Jump(State state)
        {
            WallState wall = state.Moves.Wall;
            Vec3 outward = state.DirectionOf(wall.Bearing) * settings.jumpSpeed;
            state.Body.Velocity = outward.WithY(Parts.Flight.SpeedToRise(settings.jumpHeight));
            Parts.Transfer.PushOff(state, wall.Platform);
            state.SmoothedSpeed = settings.jumpSpeed;
            state.Jump.Holding = false;
            state.Moves.Dash.Stop();
            wall.ForgetWall();
            wall.Rising = true;
            wall.JumpBearing = wall.Bearing;
            wall.LockLeft = settings.lockTime;
            Intent.Face(state, wall.Bearing);
            offLegs.Jump(state);
        }
    }
}
