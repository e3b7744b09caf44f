using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Footwork;
using UnityEngine;
using Fields = System.Collections.Generic.Dictionary<string, object>;


/// <summary>
/// Plays each case of cases.jsonl as a game would drive it, and writes rows.txt. It also writes garbage.txt, with
/// the bytes that each case's ticks and frames allocated. The cases are right-handed, so Z is mirrored both ways.
/// </summary>
static class Driver
{
    static void Main()
    {
        CultureInfo.CurrentCulture = CultureInfo.InvariantCulture;
        using (TextWriter rows = File.CreateText("rows.txt"), garbage = File.CreateText("garbage.txt"))
        {
            foreach (string line in File.ReadLines("cases.jsonl"))
            {
                var played = (Fields)Footwork.Core.Json.Parse(line);
                using (var stage = new Stage((string)played["preset"], (double)played["rate"]))
                    rows.WriteLine(string.Join(" ", Play(played, stage, garbage)));
            }
        }
    }

    static List<string> Play(Fields played, Stage stage, TextWriter garbage)
    {
        List<Action<int>> movers = Items(played["solids"]).Select(solid => AddSolid(stage, (Fields)solid)).ToList();
        Items(played["volumes"]).ForEach(volume => AddVolume(stage, (Fields)volume));
        stage.Feet = Vector(played["spawn"]);
        stage.Start();
        var rows = new List<string>();
        long bytes = 0;
        foreach (float[] controls in Items(played["ticks"]).Select(Numbers))
        {
            movers.ForEach(move => move(rows.Count + 1));
            stage.Character.view.rotation = Quaternion.Euler(controls[3], -controls[2], 0);
            bytes -= GC.GetAllocatedBytesForCurrentThread();
            stage.Character.Drive(
                new Vector2(controls[0], controls[1]),
                controls[4] > 0, controls[5] > 0, controls[6] > 0, controls[7] > 0);
            stage.Draw(0.4);
            stage.Tick();
            bytes += GC.GetAllocatedBytesForCurrentThread();
            rows.Add(RowOf(stage.Character));
        }
        garbage.WriteLine(bytes);
        return rows;
    }

    static string RowOf(FootworkCharacter character)
    {
        Vector3 feet = character.transform.position;
        int support = (int)character.Motor.State.Support;
        if (character.Grounded != (support == 0)) Debug.LogError("The grounded flag is wrong.");
        Transform model = character.model;
        return $"{feet.x},{feet.y},{-feet.z},{model.localPosition.y},{-model.eulerAngles.y},{support},"
            + $"{(int)character.CurrentMove},{character.GetComponent<CharacterController>().height}";
    }

    /// <summary>Returns what puts the solid where it is at the end of a tick.</summary>
    static Action<int> AddSolid(Stage stage, Fields solid)
    {
        Transform transform = AddCollider(stage, solid).transform;
        if (solid.TryGetValue("surface", out object surface)) Mark(transform.gameObject, (Fields)surface);
        List<object> poses = Items(solid["poses"]);
        Action<int> move = tick => Place(transform, poses[Math.Min(tick, poses.Count - 1)]);
        move(0);
        return move;
    }

    static void Mark(GameObject ground, Fields surface)
    {
        FootworkSurface marker = ground.AddComponent<FootworkSurface>();
        marker.traction = (float)(double)surface["traction"];
        marker.speedFactor = (float)(double)surface["speedFactor"];
        marker.belt = Vector(surface["belt"]);
        marker.launch = Vector(surface["launch"]);
    }

    static Collider AddCollider(Stage stage, Fields solid)
    {
        if (solid["kind"].Equals("box")) return stage.Box(new Vector3(), Size(solid["size"]));
        MeshCollider mesh = stage.Add<MeshCollider>();
        mesh.convex = solid["kind"].Equals("convex");

        // A mirror turns triangles inside out, unless their corners are reversed.
        mesh.Corners = Items(solid["corners"]).Select(corner => Vector(corner)).Reverse().ToArray();
        return mesh;
    }

    static void AddVolume(Stage stage, Fields volume)
    {
        BoxCollider box = stage.Box(Vector(volume["pose"], 9), Size(volume["size"]));
        Place(box.transform, volume["pose"]);
        box.isTrigger = true;
        box.gameObject.AddComponent<FootworkVolume>().kind =
            (FootworkVolume.Kind)Enum.Parse(typeof(FootworkVolume.Kind), (string)volume["kind"], true);
    }

    /// <summary>A pose is three axes and an origin. Unity's forward is the mirror image of its -Z.</summary>
    static void Place(Transform transform, object pose)
    {
        Vector3 right = Vector(pose, 0), up = Vector(pose, 3), ahead = -Vector(pose, 6);
        transform.position = Vector(pose, 9);
        transform.rotation = Quaternion.Euler(
            Degrees(-ahead.y, new Vector3(ahead.x, 0, ahead.z).magnitude), Degrees(ahead.x, ahead.z),
            Degrees(right.y, up.y));
    }

    static float Degrees(float y, float x) => (float)(Math.Atan2(y, x) * 180 / Math.PI);

    static List<object> Items(object list) => (List<object>)list;

    static float[] Numbers(object list) => Items(list).Select(number => (float)(double)number).ToArray();

    static Vector3 Size(object list) => Vector3.Scale(Vector(list), new Vector3(1, 1, -1));

    static Vector3 Vector(object list, int first = 0)
    {
        float[] numbers = Numbers(list);
        return new Vector3(numbers[first], numbers[first + 1], -numbers[first + 2]);
    }
}
