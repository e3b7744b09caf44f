namespace Footwork.Core
{
    /// <summary>
    /// On what footing a jump is granted. WithoutFooting is in coyote time, on a slide, or while the ground check still
    /// reports ground.
    /// </summary>
    enum Grant { None, FromGround, WithoutFooting, AirJump }

    /// <summary>Decides when a press becomes a jump: the buffer, coyote time, the cooldown and air jumps.</summary>
    sealed class JumpRules
    {
        readonly Preset.JumpSettings settings;
        readonly TickReport report;
        readonly bool trustsGroundCheck, needsHold;

        /// <summary>Whether a press keeps asking until it is let go or the character is in the air.</summary>
        readonly bool pressStands;

        /// <summary>Whether such a press also launches more than once.</summary>
        readonly bool relaunches;

        public JumpRules(Preset preset, JumpModel model, TickReport report)
        {
            settings = preset.jump;
            this.report = report;
            trustsGroundCheck = model.IsInstant;
            pressStands = model.IsInstant && settings.relaunch;
            relaunches = pressStands && !preset.IsExact;
            needsHold = pressStands || settings.bufferNeedsHold;
        }

        public void ReadButton(State state, Intent intent)
        {
            if (intent.JumpPressed && !state.IsWindingUp)
            {
                state.Jump.SincePress = 0;
                state.Jump.PressUsed = false;
            }
            else if ((needsHold && !intent.JumpHeld) || (pressStands && !state.SensesGround))
                state.Jump.SincePress = State.Never;
            intent.JumpPressed = false;
        }

        /// <summary>
        /// Answers the press that is waiting, if there is one, and uses it up if the answer is a jump.
        /// </summary>
        public Grant Answer(State state)
        {
            JumpState jump = state.Jump;
            Grant answer = IsAsking(jump) && !state.IsWindingUp ? Entitlement(state) : Grant.None;
            if (answer == Grant.None)
            {
                if (pressStands && !state.SensesGround) jump.SincePress = State.Never;
                return answer;
            }
            jump.PressUsed = true;
            if (!relaunches) jump.SincePress = State.Never;
            jump.AirJumpsUsed = answer == Grant.AirJump ? jump.AirJumpsUsed + 1 : 0;
            return answer;
        }

        /// <summary>Uses up the waiting press, if there is one, for a jump that needs no ground.</summary>
        public bool TakePress(State state)
        {
            bool asking = IsAsking(state.Jump);
            state.Jump.SincePress = State.Never;
            state.Jump.PressUsed |= asking;
            return asking;
        }

        /// <summary>
        /// The same for a move, which is asked before the button is read. A press that has jumped is left alone.
        /// </summary>
        public bool TakeFreshPress(State state, Intent intent)
        {
            bool asking = intent.JumpPressed || (IsAsking(state.Jump) && !state.Jump.PressUsed);
            intent.JumpPressed = false;
            if (asking) state.Jump.SincePress = State.Never;
            return asking;
        }

        /// <summary>Keeps this tick's press in the buffer for the ground, so that it is no air jump.</summary>
        public void KeepPressForGround(State state, Intent intent)
        {
            if (!intent.JumpPressed) return;
            intent.JumpPressed = false;
            state.Jump.SincePress = 0;
            state.Jump.PressUsed = true;
        }

        /// <summary>Seconds until the cooldown stops holding a press back.</summary>
        public double TimeToGrant(State state)
        {
            bool waits = !IsReady(state.Jump) && state.SensesGround && IsAsking(state.Jump);
            return waits ? settings.cooldown - state.Jump.SinceLanding : State.Never;
        }

        /// <summary>Seconds for which the rules go on as if the ground were still there.</summary>
        public double CoyoteTimeLeft(State state)
        {
            double left = settings.coyoteTime - state.Jump.SinceGround;
            return left > State.Tolerance ? left : 0;
        }

        /// <summary>Lets time pass, before the move that ends it has changed what holds the body.</summary>
        public void Age(State state, double seconds, bool wasGrounded)
        {
            JumpState jump = state.Jump;
            jump.SincePress += seconds;
            jump.SinceLaunch += seconds;
            jump.SinceGround = wasGrounded ? 0 : jump.SinceGround + seconds;
            if (state.SensesGround) jump.SinceLanding += seconds;
            if (wasGrounded) jump.AirJumpsUsed = 0;
        }

        /// <summary>Whether a crouch has lost its ground, and has no coyote time left to finish in.</summary>
        public bool IsWindUpStranded(State state) => state.IsWindingUp && !state.Grounded && CoyoteTimeLeft(state) == 0;

        bool IsAsking(JumpState jump)
        {
            if (pressStands) return jump.SincePress != State.Never;
            if (settings.bufferTime == 0) return jump.SincePress < report.Seconds - State.Tolerance;
            return jump.SincePress <= settings.bufferTime + State.Tolerance;
        }

        Grant Entitlement(State state)
        {
            JumpState jump = state.Jump;
            bool mayLaunch = IsReady(jump) && (relaunches || !state.IsInJumpRise);
            if (state.Grounded) return mayLaunch && state.SensesGround ? Grant.FromGround : Grant.None;
            if (mayLaunch && (HasFootingOfSorts(state) || CoyoteTimeLeft(state) > 0)) return Grant.WithoutFooting;
            bool hasAirJump = !jump.PressUsed && jump.AirJumpsUsed < settings.airJumps;
            return state.Support == Support.Air && hasAirJump ? Grant.AirJump : Grant.None;
        }

        bool HasFootingOfSorts(State state) =>
            state.Sliding ? settings.fromSlide : trustsGroundCheck && state.SensesGround;

        bool IsReady(JumpState jump) => jump.SinceLanding >= settings.cooldown - State.Tolerance;
    }
}
