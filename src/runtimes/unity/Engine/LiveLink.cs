using System;
using System.IO;
using UnityEngine;

namespace Footwork.Core
{
    /// <summary>Watches a preset's file while the game runs.</summary>
    sealed class LiveLink
    {
        const float SecondsBetweenLooks = 0.1f;

        /// <summary>Some disks keep a file's time so coarsely that two saves within so many seconds share it.</summary>
        const double CoarsestStamp = 2;

        readonly string path;
        string text;
        DateTime stamp;
        float nextLook;

        public LiveLink(string path)
        {
            this.path = path;
            text = ReadIfTouched();
        }

        /// <summary>Returns the preset if its file has changed and is sound, and otherwise null.</summary>
        public Preset Poll()
        {
            if (Time.unscaledTime < nextLook) return null;
            nextLook = Time.unscaledTime + SecondsBetweenLooks;
            string read = ReadIfTouched();
            if (string.IsNullOrEmpty(read) || read == text) return null;
            text = read;
            try
            {
                return Preset.Parse(text);
            }
            catch (FormatException fault)
            {
                Debug.LogWarning($"Footwork keeps the old values, because {path} is broken. {fault.Message}");
                return null;
            }
        }

        string ReadIfTouched()
        {
            try
            {
                DateTime written = File.GetLastWriteTimeUtc(path);
                bool isFresh = (DateTime.UtcNow - written).TotalSeconds < CoarsestStamp;
                if ((written == stamp && !isFresh) || !File.Exists(path)) return null;
                string read = File.ReadAllText(path);
                stamp = written;
                return read;
            }
            catch (Exception e) when (e is IOException || e is UnauthorizedAccessException)
            {
                return null; // The file is being replaced, so the next look will find it.
            }
        }
    }
}
