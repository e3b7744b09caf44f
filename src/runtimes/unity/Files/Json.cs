using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Footwork.Core
{
    /// <summary>
    /// Reads JSON as dictionaries, lists, strings, doubles, bools and nulls. JsonUtility would pass over a misspelt key
    /// or a value of the wrong type in silence.
    /// </summary>
    sealed class Json
    {
        /// <summary>Deeper nesting than this is refused, before it can overflow the stack.</summary>
        const int MaxDepth = 64;
        const char ByteOrderMark = '\uFEFF';

        readonly string text;
        int at;

        Json(string text)
        {
            this.text = text;
        }

        /// <exception cref="FormatException">Names the line at which the text stops being JSON.</exception>
        public static object Parse(string text)
        {
            var json = new Json(text.TrimStart(ByteOrderMark));
            object value = json.ReadValue(0);
            json.SkipSpace();
            if (json.at < json.text.Length) throw json.Fault();
            return value;
        }

        object ReadValue(int depth)
        {
            if (depth > MaxDepth) throw Fault();
            if (Accept("{")) return ReadObject(depth + 1);
            if (Accept("[")) return ReadList(depth + 1);
            if (Accept("\"")) return ReadString();
            if (Accept("true")) return true;
            if (Accept("false")) return false;
            return Accept("null") ? null : (object)ReadNumber();
        }

        Dictionary<string, object> ReadObject(int depth)
        {
            var members = new Dictionary<string, object>();
            while (!Accept("}"))
            {
                if (members.Count > 0) Expect(",");
                Expect("\"");
                string key = ReadString();
                Expect(":");
                members[key] = ReadValue(depth);
            }
            return members;
        }

        List<object> ReadList(int depth)
        {
            var items = new List<object>();
            while (!Accept("]"))
            {
                if (items.Count > 0) Expect(",");
                items.Add(ReadValue(depth));
            }
            return items;
        }

        string ReadString()
        {
            var read = new StringBuilder();
            for (char next = Next(); next != '"'; next = Next()) read.Append(next == '\\' ? ReadEscape() : next);
            return read.ToString();
        }

        char ReadEscape()
        {
            char letter = Next();
            int index = "\"\\/bfnrt".IndexOf(letter);
            if (index >= 0) return "\"\\/\b\f\n\r\t"[index];
            string digits = new string(new[] { Next(), Next(), Next(), Next() });
            bool isCode = int.TryParse(digits, NumberStyles.AllowHexSpecifier, null, out int code);
            if (letter != 'u' || !isCode) throw Fault();
            return (char)code;
        }

        double ReadNumber()
        {
            int start = at;
            while (at < text.Length && "+-.0123456789eE".IndexOf(text[at]) >= 0) at++;
            string digits = text.Substring(start, at - start);
            if (!double.TryParse(digits, NumberStyles.Float, CultureInfo.InvariantCulture, out double number))
                throw Fault();
            return number;
        }

        char Next()
        {
            if (at == text.Length) throw Fault();
            return text[at++];
        }

        bool Accept(string token)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, at, token, 0, token.Length) != 0) return false;
            at += token.Length;
            return true;
        }

        void Expect(string token)
        {
            if (!Accept(token)) throw Fault();
        }

        void SkipSpace()
        {
            while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
        }

        FormatException Fault() => new FormatException($"Line {text.Substring(0, at).Split('\n').Length} is not JSON.");
    }
}
