using System;
using System.Collections.Generic;

namespace Footwork.Core
{
    /// <summary>Hands out the values of a preset's text by their keys, and throws at one that is not legal.</summary>
    sealed class PresetReader
    {
        const double Format = 1;
        static readonly string[] HeaderKeys = { "format", "name", "description", "target", "$schema" };

        /// <summary>By keys such as "jump.height".</summary>
        readonly Dictionary<string, object> unread = new Dictionary<string, object>();

        public PresetReader(string json)
        {
            var top = Json.Parse(json) as Dictionary<string, object>;
            if (top == null) throw new FormatException("It is no JSON object.");
            if (top.TryGetValue("format", out object format) && !(format is double && (double)format <= Format))
                throw Fault($"Its format is {format}, and these scripts read {Format}. Export them again.");
            foreach (KeyValuePair<string, object> group in top)
            {
                if (Array.IndexOf(HeaderKeys, group.Key) < 0) AddGroup(group.Key, group.Value);
            }
        }

        public void Read(string key, ref double field, double least, double most)
        {
            if (!Take(key, out object value)) return;
            field = value as double? ?? double.NaN;
            if (!(field >= least && field <= most))
                throw Fault($"{key} is {value}, but it must be a number from {least} to {most}.");
        }

        public void Read(string key, ref int field, int least, int most)
        {
            double number = field;
            Read(key, ref number, least, most);
            field = (int)number;
            if (field != number) throw Fault($"{key} is {number}, but it must be a whole number.");
        }

        public void Read(string key, ref bool field)
        {
            if (!Take(key, out object value)) return;
            if (!(value is bool)) throw Fault($"{key} is {value}, but it must be true or false.");
            field = (bool)value;
        }

        /// <summary>A choice that the text leaves out is checked as it stands.</summary>
        public void Read(string key, ref string field, params string[] choices)
        {
            if (!Take(key, out object value)) value = field;
            if (Array.IndexOf(choices, value as string) < 0)
                throw Fault($"{key} is {value}, but it must be one of {string.Join(", ", choices)}.");
            field = (string)value;
        }

        public void RefuseTheRest()
        {
            if (unread.Count == 0) return;
            string keys = string.Join(", ", unread.Keys);
            throw Fault($"These scripts do not know {keys}. Mend the spelling, or export them again.");
        }

        void AddGroup(string name, object value)
        {
            var group = value as Dictionary<string, object>;
            if (group == null) throw Fault($"\"{name}\" is no group of settings. Save the preset from Footwork.");
            foreach (KeyValuePair<string, object> setting in group) unread[name + "." + setting.Key] = setting.Value;
        }

        bool Take(string key, out object value) => unread.TryGetValue(key, out value) && unread.Remove(key);

        static FormatException Fault(FormattableString sentence) =>
            new FormatException(FormattableString.Invariant(sentence));
    }
}
