using System;
using System.IO;
using UnityEngine;
using UnityEngine.Events;

namespace Footwork
{
    using Core;

    /// <summary>
    /// Moves a character by a Footwork preset, as the workbench does. The object's origin is at its feet, and setting
    /// its position teleports it. The CharacterController is only the shape that others collide with. It runs after
    /// the game's own scripts, so that platforms have moved and the controls are set.
    /// </summary>
    [RequireComponent(typeof(CharacterController))]
    [DefaultExecutionOrder(100)]
    public sealed class FootworkCharacter : MonoBehaviour
    {
        /// <summary>The least skin that a CharacterController is given, in metres.</summary>
        const float LeastSkin = 0.001f;

        /// <summary>A rate this near to a whole number of hertz is that number, but for a float's rounding.</summary>
        const double RateRounding = 1e-3;

        /// <summary>What is shown of a duck follows the capsule at this many metres a second.</summary>
        const double ShownDuckSpeed = 8;

        /// <summary>A preset that depends on the tick rate may be played this share off its own.</summary>
        const double RateTolerance = 0.01;

        public TextAsset preset;

        [Tooltip("A child that turns with the character, and dips with its legs")]
        public Transform model;

        [Tooltip("The stick is relative to this, usually the camera")]
        public Transform view;

        [Tooltip("The layers that can be stood on. The collision matrix says which layers are in the way.")]
        public LayerMask groundLayers = ~0;

        [Tooltip("Whether the keyboard and a gamepad drive it. If not, call Drive.")]
        public bool readsKeyboard = true;

        [Tooltip("Whether it is shown between its fixed ticks, which is smooth but up to a tick late")]
        public bool interpolates = true;

        [Tooltip("The file to watch for changes. If empty: the preset's own in the editor, and preset.json in "
            + "Application.persistentDataPath in a development build.")]
        public string linkedFile = "";

        public UnityEvent onJumped = new UnityEvent();
        public UnityEvent<float> onLanded = new UnityEvent<float>();
        public UnityEvent onLeftGround = new UnityEvent();
        public UnityEvent onCrushed = new UnityEvent();
        public UnityEvent<MoveKind> onMoveChanged = new UnityEvent<MoveKind>();

        CharacterController shape;
        PhysicsSpace space;
        Figure figure;
        LiveLink liveLink;
        Motor motor;
        Controls controls;
        bool hasTriedPreset;

        /// <summary>How far the shape is ducked, in metres.</summary>
        double shapeDuck;

        /// <summary>A jump has left the ground, or has begun in the air, on a ladder or in water.</summary>
        public event Action Jumped;

        /// <summary>The feet have met ground, coming down at so many metres a second.</summary>
        public event Action<float> Landed;

        /// <summary>The feet have left walkable ground, by a jump, off an edge, or for a ladder or water.</summary>
        public event Action LeftGround;

        /// <summary>
        /// A platform has left no room for the character. What happens then is for the game to decide.
        /// </summary>
        public event Action Crushed;

        /// <summary>A move has begun or ended.</summary>
        public event Action<MoveKind> MoveChanged;

        /// <summary>A changed preset has been taken up while the game runs.</summary>
        public event Action Retuned;

        /// <summary>It is there even for a script that wakes first, and is null only with no usable preset.</summary>
        public Motor Motor
        {
            get
            {
                if (preset != null && Application.isPlaying) Prepare();
                return motor;
            }
        }

        /// <summary>The preset's values.</summary>
        public Preset Settings { get; private set; }

        /// <summary>
        /// Whether the feet are on walkable ground. The CharacterController's own flag does not know.
        /// </summary>
        public bool Grounded => motor != null && motor.State.Grounded;

        /// <summary>The move that the character is making, for an animation to follow.</summary>
        public MoveKind CurrentMove { get; private set; }

        /// <summary>
        /// Metres by which ducking has lowered the head. The capsule changes at once, and this follows it from frame to
        /// frame, for an eye or a model.
        /// </summary>
        public float DuckDepth { get; private set; }

        /// <summary>Over the latest tick, in metres a second, with what platforms did.</summary>
        public Vector3 Velocity { get; private set; }

        /// <summary>Records play for the workbench. Where there is a live link, F9 starts and stops it.</summary>
        public Recorder Recorder { get; } = new Recorder(Debug.Log, Debug.LogError);

        /// <summary>Sets the controls. A press that is let go before the next tick still counts.</summary>
        public void Drive(Vector2 stick, bool jump, bool sprint) => Drive(stick, jump, sprint, false, false);

        /// <summary>The same, for a character that dashes or ducks.</summary>
        public void Drive(Vector2 stick, bool jump, bool sprint, bool dash, bool duck)
        {
            controls.Stick = new Vec2(stick.x, stick.y);
            controls.JumpPressed |= jump && !controls.JumpHeld;
            controls.DashPressed |= dash && !controls.DashHeld;
            controls.DuckPressed |= duck && !controls.DuckHeld;
            controls.JumpHeld = jump;
            controls.DashHeld = dash;
            controls.DuckHeld = duck;
            controls.Sprint = sprint;
        }

        /// <summary>Puts the feet somewhere else, at rest. Setting the position instead keeps the velocity.</summary>
        public void Teleport(Vector3 feet)
        {
            transform.position = feet;
            Motor?.State.Settle();
        }

        /// <summary>A script that adds this component gives it its preset after Awake.</summary>
        void Awake()
        {
            if (preset != null) Prepare();
        }

        void Start()
        {
            Prepare();
            if (motor == null) return;
            LookAround(transform.position.ToMotor());
            FollowTransform();
        }

        void OnDisable() => Recorder.Stop();

        void OnDestroy() => space?.Dispose();

        void Update()
        {
            if (motor == null) return;
            TakeUpChangedPreset();
            if (readsKeyboard) ReadDevices();
            double step = ShownDuckSpeed * Time.deltaTime;
            DuckDepth = (float)Scalars.Clamp(shapeDuck, DuckDepth - step, DuckDepth + step);
            if (WasMoved()) return;
            double share = (Time.timeAsDouble - Time.fixedTimeAsDouble) / Time.fixedDeltaTime;
            if (interpolates) figure.Show(Scalars.Clamp(share, 0, 1), model);
        }

        void FixedUpdate()
        {
            if (motor == null) return;
            State state = motor.State;
            bool wasGrounded = state.Grounded, wasMoved = WasMoved();
            motor.Report.Seconds = TickSeconds();
            LookAround(wasMoved ? transform.position.ToMotor() : state.Body.Feet);
            if (wasMoved) FollowTransform();
            bool wasSetDown = wasMoved && !wasGrounded && state.Grounded;
            Tick(state);
            Announce(wasGrounded, wasSetDown);
        }

        void Prepare()
        {
            if (hasTriedPreset) return;
            hasTriedPreset = true;
            Preset read = ReadPreset();
            if (read == null) return;
            shape = GetComponent<CharacterController>();
            space = new PhysicsSpace(shape);
            figure = new Figure(transform);
            motor = new Motor(read, TickSeconds(), space);
            motor.State.Facing = motor.State.TravelYaw = Mirror.YawOf(transform);
            FitTo(read);
            string file = PresetFile();
            Recorder.Folder = Path.Combine(Path.GetDirectoryName(file), Recorder.FolderName);
            if (Debug.isDebugBuild) liveLink = new LiveLink(file);
        }

        Preset ReadPreset()
        {
            string cause = "Drag preset.json on to its Preset field.";
            try
            {
                if (preset != null) return Preset.Parse(preset.text);
            }
            catch (FormatException fault)
            {
                cause = fault.Message;
            }
            Debug.LogError($"Footwork: {name} has no preset that it can use. {cause}", this);
            return null;
        }

        string PresetFile()
        {
            if (!string.IsNullOrEmpty(linkedFile)) return Path.GetFullPath(linkedFile);
#if UNITY_EDITOR
            string asset = UnityEditor.AssetDatabase.GetAssetPath(preset);
            if (!string.IsNullOrEmpty(asset)) return Path.GetFullPath(asset);
#endif
            return Path.Combine(Application.persistentDataPath, "preset.json");
        }

        void FitTo(Preset read)
        {
            Settings = read;
            shape.stepOffset = 0; // Unity complains of a step that is too high for the size in between.
            shape.radius = (float)read.body.radius;
            shape.skinWidth = Mathf.Max(LeastSkin, (float)read.body.skin);
            FitHeight();
            if (!read.IsExact && Math.Abs(read.timing.tickRate * TickSeconds() - 1) > RateTolerance)
                Debug.LogWarning($"Footwork: this preset was tuned at {read.timing.tickRate} Hz. "
                    + "Set the fixed timestep to match.", this);
        }

        void FitHeight()
        {
            shapeDuck = motor.State.DuckDepth;
            shape.height = (float)(Settings.body.height - shapeDuck);
            shape.center = Vector3.up * (Mathf.Max(shape.height / 2, shape.radius) + shape.skinWidth);
        }

        void TakeUpChangedPreset()
        {
            Preset changed = liveLink?.Poll();
            if (changed == null) return;
            motor.Retune(changed);
            FitTo(changed);
            Retuned?.Invoke();
        }

        void ReadDevices()
        {
            Devices devices = Devices.Read();
            Drive(devices.Stick, devices.Jump, devices.Sprint, devices.Dash, devices.Duck);
            controls.JumpPressed |= devices.JumpTapped;
            controls.DashPressed |= devices.DashTapped;
            controls.DuckPressed |= devices.DuckTapped;
            if (devices.RecordTapped && liveLink != null) Recorder.Toggle();
        }

        bool WasMoved() => figure.WasMoved(motor.State.Ride.Carrier != null);

        void LookAround(Vec3 feet) =>
            space.LookAround(motor.State, feet, Settings.body.height, groundLayers, motor.Report.Seconds);

        void FollowTransform()
        {
            motor.Place(transform.position.ToMotor());
            figure.CutTo(motor.State);
            figure.Show(1, model);
        }

        void Tick(State state)
        {
            Vec3 from = state.Body.Feet;
            controls.Yaw = view == null ? 0 : Mirror.YawOf(view);
            controls.Pitch = view == null ? 0 : Scalars.WrapDegrees(view.eulerAngles.x);
            Recorder.BeforeTick(state, controls);
            motor.Advance(controls);
            controls.JumpPressed = controls.DashPressed = controls.DuckPressed = false;
            if (shapeDuck != state.DuckDepth) FitHeight();
            Recorder.AfterTick(state, motor.Report.Seconds);
            Velocity = ((state.Body.Feet - from) / motor.Report.Seconds).ToUnity();
            figure.Add(state);
            figure.Show(1, model);
        }

        /// <summary>
        /// A teleport out of the air on to ground is a landing too, so that the events come in pairs.
        /// </summary>
        void Announce(bool wasGrounded, bool wasSetDown)
        {
            TickReport report = motor.Report;
            bool landed = report.Landed || wasSetDown, leftGround = (wasGrounded || landed) && !Grounded;
            MoveKind moveBefore = CurrentMove;
            CurrentMove = motor.State.CurrentMove;
            if (landed)
            {
                Landed?.Invoke((float)report.LandingSpeed);
                onLanded.Invoke((float)report.LandingSpeed);
            }
            if (leftGround) Raise(LeftGround, onLeftGround);
            if (report.Jumped) Raise(Jumped, onJumped);
            if (CurrentMove != moveBefore)
            {
                MoveChanged?.Invoke(CurrentMove);
                onMoveChanged.Invoke(CurrentMove);
            }
            if (report.Crushed) Raise(Crushed, onCrushed);
        }

        static void Raise(Action listeners, UnityEvent inspectorListeners)
        {
            listeners?.Invoke();
            inspectorListeners.Invoke();
        }

        /// <summary>A float's sixtieth is a little long, which would end a timer of whole ticks a tick early.</summary>
        static double TickSeconds()
        {
            double rate = 1.0 / Time.fixedDeltaTime, whole = Math.Round(rate);
            return 1 / (Math.Abs(rate - whole) < RateRounding ? whole : rate);
        }
    }
}
