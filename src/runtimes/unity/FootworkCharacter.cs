using UnityEngine;

namespace Footwork
{
    /// <summary>Moves a CharacterController by a Footwork preset. The object's origin is at its feet.</summary>
    [RequireComponent(typeof(CharacterController))]
    public sealed class FootworkCharacter : MonoBehaviour
    {
        public TextAsset preset;

        [Tooltip("A child that turns with the character, and dips with its legs")]
        public Transform model;

        [Tooltip("The stick is relative to this, usually the camera")]
        public Transform view;

        public LayerMask groundLayers = ~0;
        public bool readsKeyboard = true;

        CharacterController body;
        Controls controls;

        public Motor Motor { get; private set; }

        /// <summary>Sets the controls. A press that is let go before the next tick still counts.</summary>
        public void Drive(Vector2 stick, bool jump, bool sprint)
        {
            controls.Stick = new Vec2(stick.x, stick.y);
            controls.JumpPressed |= jump && !controls.JumpHeld;
            controls.JumpHeld = jump;
            controls.Sprint = sprint;
        }

        void Awake()
        {
            var settings = new Preset();
            JsonUtility.FromJsonOverwrite(preset.text, settings);
            body = GetComponent<CharacterController>();
            body.height = (float)settings.body.height;
            body.radius = (float)settings.body.radius;
            body.skinWidth = Mathf.Max(0.001f, (float)settings.body.skin);
            body.center = Vector3.up * (body.height / 2 + body.skinWidth);
            body.stepOffset = (float)settings.body.stepHeight;
            body.slopeLimit = (float)settings.body.slopeLimit;
            body.minMoveDistance = 0;
            Motor = new Motor(settings, Time.fixedDeltaTime);
            if (!settings.IsExact && Mathf.Abs((float)settings.timing.tickRate * Time.fixedDeltaTime - 1) > 0.01f)
                Debug.LogWarning(
                    $"This preset was tuned at {settings.timing.tickRate} Hz. Set the fixed timestep to match.", this);
        }

        void Update()
        {
            if (!readsKeyboard) return;
#if ENABLE_INPUT_SYSTEM
            var keys = UnityEngine.InputSystem.Keyboard.current;
            if (keys == null) return;
            var stick = new Vector2(keys.dKey.ReadValue() - keys.aKey.ReadValue(),
                keys.wKey.ReadValue() - keys.sKey.ReadValue());
            Drive(stick, keys.spaceKey.isPressed, keys.leftShiftKey.isPressed);
#else
            var stick = new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
            Drive(stick, Input.GetButton("Jump"), Input.GetKey(KeyCode.LeftShift));
#endif
        }

        void FixedUpdate()
        {
            State state = Motor.State;
            controls.Yaw = view == null ? 0 : -view.eulerAngles.y;
            Motor.Tick(controls, FindGround());
            controls.JumpPressed = false;

            Vector3 before = transform.position;
            body.Move(new Vector3((float)state.Travel.Right, (float)state.Rise, (float)state.Travel.Forward));
            Vector3 made = transform.position - before;
            Motor.Moved(new Vec2(made.x, made.z), made.y);

            if (model == null) return;
            model.localPosition = Vector3.up * (float)Motor.BodyOffset;
            model.rotation = Quaternion.Euler(0, -(float)state.Facing, 0);
        }

        /// <summary>A cast passes the colliders that it starts in, so it does not find the body itself.</summary>
        Ground FindGround()
        {
            Vector3 centre = transform.position + Vector3.up * (body.radius + body.skinWidth);
            RaycastHit hit, face;
            if (!Physics.SphereCast(centre, body.radius, Vector3.down, out hit, (float)Motor.GroundSearch,
                groundLayers, QueryTriggerInteraction.Ignore))
                return Ground.None;

            // On a step's edge the contact leans, but the top that is stood on does not.
            var over = new Ray(hit.point - hit.normal * 0.01f + Vector3.up * 0.1f, Vector3.down);
            Vector3 normal = hit.collider.Raycast(over, out face, 0.2f) ? face.normal : hit.normal;
            double gap = hit.distance - body.skinWidth / Mathf.Max(0.1f, hit.normal.y);
            return new Ground { Gap = gap, Tilt = new Vec2(normal.x, normal.z) };
        }
    }
}
