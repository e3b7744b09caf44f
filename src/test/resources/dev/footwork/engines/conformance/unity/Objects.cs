using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;


namespace UnityEngine
{
    public enum HideFlags { None, HideInHierarchy }

    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }

    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }

    public class RequireComponent : Attribute
    {
        internal readonly Type Required;

        public RequireComponent(Type required) { Required = required; }
    }

    /// <summary>As in Unity, one that has been destroyed equals null.</summary>
    public class Object
    {
        public string name = "Hero";
        public HideFlags hideFlags;
        internal bool Destroyed;

        public static void DontDestroyOnLoad(Object target) { }

        public static void Destroy(Object target)
        {
            List<Component> components = ((GameObject)target).Components;
            components.ForEach(component => component.Message("OnDisable")?.Invoke());
            components.ForEach(component => component.Message("OnDestroy")?.Invoke());
            components.ForEach(component => component.Destroyed = true);
            Physics.Colliders.RemoveAll(collider => collider.Destroyed);
            target.Destroyed = true;
        }

        public static bool operator ==(Object a, Object b) => ReferenceEquals(Living(a), Living(b));
        public static bool operator !=(Object a, Object b) => !(a == b);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        static object Living(Object target) => (object)target == null || target.Destroyed ? null : target;
    }

    public sealed class GameObject : Object
    {
        public readonly Transform transform;
        public int layer;
        internal readonly List<Component> Components = new List<Component>();

        public GameObject(string name)
        {
            this.name = name;
            transform = AddComponent<Transform>();
        }

        public T AddComponent<T>() where T : Component => (T)Add(typeof(T));

        Component Add(Type type)
        {
            Type required = type.GetCustomAttribute<RequireComponent>()?.Required;
            if (required != null && !Components.Any(required.IsInstanceOfType)) Add(required);
            var component = (Component)Activator.CreateInstance(type);
            component.gameObject = this;
            Components.Add(component);
            if (component is Collider) Physics.Colliders.Add((Collider)component);
            component.Message("Awake")?.Invoke();
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;

        public T GetComponent<T>() where T : class => TryGetComponent(out T found) ? found : null;

        public bool TryGetComponent<T>(out T found) where T : class
        {
            found = null;
            foreach (Component component in gameObject.Components) found = found ?? component as T;
            return found != null;
        }

        /// <summary>Not Unity's: the private method that Unity would call by this name, or null.</summary>
        public Action Message(string method) => (Action)GetType()
            .GetMethod(method, BindingFlags.Instance | BindingFlags.NonPublic)?.CreateDelegate(typeof(Action), this);
    }

    public class MonoBehaviour : Component { public bool enabled = true; }

    /// <summary>A parent's scale is not passed on.</summary>
    public sealed class Transform : Component
    {
        public Transform parent;
        public Vector3 localPosition;
        public Quaternion localRotation = Quaternion.identity;

        public Vector3 lossyScale => new Vector3(1, 1, 1);
        public Vector3 eulerAngles => rotation.eulerAngles;

        public Vector3 position
        {
            get => parent == null ? localPosition : parent.TransformPoint(localPosition);
            set => localPosition =
                parent == null ? value : Quaternion.Inverse(parent.rotation) * (value - parent.position);
        }

        public Quaternion rotation
        {
            get => parent == null ? localRotation : parent.rotation * localRotation;
            set => localRotation = parent == null ? value : Quaternion.Inverse(parent.rotation) * value;
        }

        public Vector3 TransformPoint(Vector3 local) => position + rotation * local;
        public bool IsChildOf(Transform other) => this == other || (parent != null && parent.IsChildOf(other));
    }

    public sealed class TextAsset : Object
    {
        public readonly string text;

        public TextAsset(string text) { this.text = text; }
    }

    public static class Time
    {
        public static float deltaTime, fixedDeltaTime = 0.02f;
        public static double timeAsDouble, fixedTimeAsDouble;

        public static float unscaledTime => (float)timeAsDouble;
    }

    public static class Application
    {
        public static bool isPlaying => true;
        public static string persistentDataPath => Environment.CurrentDirectory;
    }

    /// <summary>Standard output is the pipe to PhysX, so the log goes to standard error.</summary>
    public static class Debug
    {
        public static bool isDebugBuild;

        public static void Log(object message) => Console.Error.WriteLine(message);
        public static void LogWarning(object message, Object context = null) => Log("WARNING " + message);
        public static void LogError(object message) => Log("ERROR " + message);
        public static void LogError(object message, Object context) => LogError(message);
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T>(T value);

    public class UnityEvent
    {
        UnityAction listeners;

        public void AddListener(UnityAction listener) => listeners += listener;
        public void Invoke() => listeners?.Invoke();
    }

    public class UnityEvent<T>
    {
        UnityAction<T> listeners;

        public void AddListener(UnityAction<T> listener) => listeners += listener;
        public void Invoke(T value) => listeners?.Invoke(value);
    }
}

namespace UnityEditor
{
    /// <summary>The tests name an asset by its path.</summary>
    public static class AssetDatabase
    {
        public static string GetAssetPath(UnityEngine.Object asset) => asset.name;
    }
}
