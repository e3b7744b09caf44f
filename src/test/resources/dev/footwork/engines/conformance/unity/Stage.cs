using System;
using System.Collections.Generic;
using Footwork;
using UnityEngine;


/// <summary>A scene with one character, and the part of Unity's player loop that runs it.</summary>
sealed class Stage : IDisposable
{
    public readonly FootworkCharacter Character;

    readonly List<GameObject> objects = new List<GameObject>();
    readonly Action update, fixedUpdate;

    public Stage(string preset, double rate = 60)
    {
        Time.fixedDeltaTime = (float)(1 / rate);
        Character = Add<FootworkCharacter>();
        Character.preset = preset == null ? null : new TextAsset(preset);
        Character.readsKeyboard = false;
        Character.view = Add<MonoBehaviour>().transform;
        Character.model = Add<MonoBehaviour>().transform;
        Character.model.parent = Character.transform;
        update = Character.Message("Update");
        fixedUpdate = Character.Message("FixedUpdate");
    }

    public Vector3 Feet
    {
        get => Character.transform.position;
        set => Character.transform.position = value;
    }

    public T Add<T>() where T : Component
    {
        objects.Add(new GameObject(typeof(T).Name));
        return objects[objects.Count - 1].AddComponent<T>();
    }

    public BoxCollider Box(Vector3 centre, Vector3 size)
    {
        BoxCollider box = Add<BoxCollider>();
        box.transform.position = centre;
        box.size = size;
        return box;
    }

    public BoxCollider Floor() => Box(new Vector3(0, -1, 0), new Vector3(200, 2, 200));

    public void Start() => Character.Message("Start")();

    public void Tick()
    {
        Time.timeAsDouble = Time.fixedTimeAsDouble += Time.fixedDeltaTime;
        fixedUpdate();
    }

    /// <summary>Draws a frame, this share of a tick after the latest.</summary>
    public void Draw(double share)
    {
        Time.timeAsDouble = Time.fixedTimeAsDouble + share * Time.fixedDeltaTime;
        Time.deltaTime = Time.fixedDeltaTime;
        update();
    }

    /// <summary>Plays ticks with a frame before each. The game's own scripts act before each tick.</summary>
    public void Play(int ticks, Action game = null)
    {
        for (int i = 0; i < ticks; i++)
        {
            Draw(0.4);
            game?.Invoke();
            Tick();
        }
    }

    public void Dispose() => objects.ForEach(UnityEngine.Object.Destroy);
}
