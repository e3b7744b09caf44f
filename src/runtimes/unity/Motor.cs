using System;

namespace Footwork
{
    using Core;

    /// <summary>Footwork's motor, with no engine in it. It ticks one character with one preset in one space.</summary>
    public sealed class Motor
    {
        /// <summary>How far GroundSearch looks beyond the snap and the fall, in metres.</summary>
        const double SearchMargin = 2;

        /// <summary>A game's own move that lost less than this was free, in metres.</summary>
        const double Blocked = 0.001;

        public readonly State State = new State();

        /// <summary>What happened in the latest tick. Setting its seconds changes the length of the next.</summary>
        internal readonly TickReport Report = new TickReport();

        readonly ISpace space;
        MotorParts parts;
        Mode[] modes;

        /// <summary>
        /// A motor for a game that moves the body by itself. In each fixed tick: find the ground, call Tick, move the
        /// body by State.Travel and State.Rise, and tell Moved how far it really went.
        /// </summary>
        public Motor(Preset preset, double tickSeconds) : this(preset, tickSeconds, new PlaneSpace()) { }

        internal Motor(Preset preset, double tickSeconds, ISpace space)
        {
            this.space = space;
            Report.Seconds = tickSeconds;
            Retune(preset);
        }

        /// <summary>Metres that the body is above its standing pose. Move the model or the eye by it.</summary>
        public double BodyOffset => State.BodyOffset;

        /// <summary>How far down to look for the ground before Tick, in metres.</summary>
        public double GroundSearch =>
            SearchMargin + parts.Preset.body.snapDistance + Math.Abs(State.Vertical) * Report.Seconds;

        /// <summary>Plays a tick over the plane of the ground that the game has found.</summary>
        public void Tick(Controls controls, Ground ground)
        {
            var plane = space as PlaneSpace;
            if (plane == null) throw new InvalidOperationException("A FootworkCharacter ticks its own motor.");
            State.Body.Foothold -= State.Body.Feet;
            State.Body.Feet = Vec3.Zero;
            plane.Lay(ground, parts.Mover.Hull.Radius);
            Advance(controls);
        }

        /// <summary>
        /// Says how far the body went after Tick. The velocity loses what a wall or a ceiling stopped.
        /// </summary>
        public void Moved(Vec2 travel, double rise)
        {
            Body body = State.Body;
            Vec3 intended = body.Feet.Level, made = new Vec3(travel.Right, 0, -travel.Forward);
            if ((intended - made).Length > Blocked)
            {
                bool brakes = parts.Preset.walk.wallBraking && !State.Sliding;
                State.Velocity = travel * ((brakes ? WallBrake.ShareMade(made, intended) : 1) / Report.Seconds);
            }
            if (State.Vertical > 0 && State.Rise - rise > Blocked) body.Vertical = 0;
        }

        /// <summary>Changes the settings. The character keeps its place and its velocity.</summary>
        internal void Retune(Preset preset)
        {
            preset.CheckChoices();
            parts = new MotorParts(preset, space, Report);
            modes = Repertoire.Build(parts);
            parts.Legs.Adopt(State);
            State.Moves.EndMoves();
            if (preset.duck.height == 0) State.Body.DuckDepth = 0;
        }

        /// <summary>Advances the character by one tick.</summary>
        internal void Advance(Controls controls)
        {
            Vec3 from = State.Body.Feet;
            Report.Clear();
            parts.Mover.Hull.Sweeper.Forget(from);

            // Get ready: the ground carries the character, and the stick is read from there.
            parts.Platforms.GoFirst(State);
            parts.Intent.Read(State, controls);
            parts.Legs.Relax(State);
            FollowSurface();
            parts.Pads.StartTick(State, parts.Intent);

            // Move: one mode plays the whole tick, and then the platforms have the last word.
            foreach (Mode mode in modes)
            {
                if (mode.Play(State)) break;
            }
            parts.Platforms.GoLast(State);
            State.Body.Velocity = State.Body.Velocity.LimitedTo(State.SpeedCap);

            // Follow: nothing from here on changes the path.
            parts.Turn.Turn(State, parts.Intent, Report);
            Vec3 made = State.Body.Feet - from;
            State.Travel = new Vec2(made.X, -made.Z);
            State.Rise = made.Y;
        }

        /// <summary>Puts the feet somewhere else. The character keeps its velocity, and finds what holds it.</summary>
        internal void Place(Vec3 feet)
        {
            Body body = State.Body;
            bool wasGrounded = body.IsGrounded;
            body.Feet = body.Foothold = feet;
            if (State.Phase == Phase.Rise && !wasGrounded) return;
            parts.Mover.Place(body);
            State.GroundSample = State.SensesGround = body.IsGrounded;
            if (body.IsGrounded && !wasGrounded)
            {
                parts.Transitions.TouchDown(State, 0);
                return;
            }
            if (!body.IsGrounded)
            {
                State.Jump.SinceGround = State.Never;
                State.Legs.Rate = 0;
                State.Phase = Phase.Fall;
            }
            parts.Transfer.Board(State);
        }

        /// <summary>A game may change a surface under a character at rest, as when it switches a belt on.</summary>
        void FollowSurface()
        {
            if (!State.Grounded || (!space.Near.HasSurfaces && State.Body.Surface.IsPlain)) return;
            parts.Mover.Ground.RenewSurface(State.Body);
            parts.Transfer.StepAcross(State);
        }
    }
}
