namespace Footwork
{
    enum Grant { None, FromGround, WithoutFooting, AirJump }

    /// <summary>Decides when a press becomes a jump: the buffer, coyote time, the cooldown and air jumps.</summary>
    sealed class JumpRules
    {
        readonly Preset.JumpSettings jump;
        readonly State state;
        readonly double tickSeconds;
        readonly bool crouches, pressStands, relaunches;
        double sincePress = State.Never;
        bool pressUsed;
        int airJumpsUsed;

        public JumpRules(Preset preset, State state, double tickSeconds)
        {
            jump = preset.jump;
            this.state = state;
            this.tickSeconds = tickSeconds;
            crouches = preset.Crouches;
            pressStands = jump.relaunch && !crouches;
            relaunches = pressStands && !preset.IsExact;
        }

        public double CoyoteTimeLeft =>
            jump.coyoteTime - state.SinceGround > State.Tolerance ? jump.coyoteTime - state.SinceGround : 0;

        /// <summary>Seconds until the cooldown stops holding a press back.</summary>
        public double TimeToGrant =>
            IsAsking && state.ProbeReportsGround && !IsReady ? jump.cooldown - state.SinceLanding : State.Never;

        bool IsReady => state.SinceLanding >= jump.cooldown - State.Tolerance;

        bool IsAsking => pressStands
            ? sincePress != State.Never
            : sincePress <= (jump.bufferTime > 0 ? jump.bufferTime + State.Tolerance : tickSeconds - State.Tolerance);

        public void ReadButton(Controls controls)
        {
            if (controls.JumpPressed && !state.IsWindingUp)
            {
                sincePress = 0;
                pressUsed = false;
            }
            else if (((pressStands || jump.bufferNeedsHold) && !controls.JumpHeld)
                || (pressStands && !state.ProbeReportsGround))
            {
                sincePress = State.Never;
            }
        }

        /// <summary>Answers the standing press, if there is one, and uses it up if the answer is a jump.</summary>
        public Grant Answer()
        {
            Grant grant = IsAsking && !state.IsWindingUp ? Entitlement() : Grant.None;
            if (grant == Grant.None ? pressStands && !state.ProbeReportsGround : !relaunches) sincePress = State.Never;
            if (grant == Grant.None) return grant;
            pressUsed = true;
            airJumpsUsed = grant == Grant.AirJump ? airJumpsUsed + 1 : 0;
            return grant;
        }

        public void Age(double seconds)
        {
            sincePress += seconds;
            state.SinceLaunch += seconds;
            state.SinceGround = state.Grounded ? 0 : state.SinceGround + seconds;
            if (state.ProbeReportsGround) state.SinceLanding += seconds;
            if (state.Grounded) airJumpsUsed = 0;
        }

        Grant Entitlement()
        {
            bool mayLaunch = IsReady && (relaunches || !state.IsInJumpRise);
            if (state.Grounded) return mayLaunch && state.ProbeReportsGround ? Grant.FromGround : Grant.None;
            bool footingOfSorts = state.Sliding ? jump.fromSlide : !crouches && state.ProbeReportsGround;
            if (mayLaunch && (footingOfSorts || CoyoteTimeLeft > 0)) return Grant.WithoutFooting;
            return !state.Sliding && !pressUsed && airJumpsUsed < jump.airJumps ? Grant.AirJump : Grant.None;
        }
    }
}
