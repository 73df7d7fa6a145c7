using System.Collections.Generic;
using System.Linq;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A session's view, its events, or a part of either: <c>view["line"]["text"].Text</c>.</summary>
    /// <remarks>It never changes, and needs no disposing. Reading a part that is not there is refused.</remarks>
    public readonly struct Json
    {
        readonly Handle<nard_json> whole;
        readonly string path;

        internal unsafe Json(nard_json* pointer)
            : this(new Handle<nard_json>(pointer, nard_json_free, nameof(Json), isImmutable: true), "") { }

        Json(Handle<nard_json> whole, string path) => (this.whole, this.path) = (whole, path);

        /// <summary>A field of an object.</summary>
        public Json this[string key] => new Json(whole, $"{path}/{key}");

        /// <summary>An item of a list.</summary>
        public Json this[int index] => new Json(whole, $"{path}/{index}");

        /// <summary>A text as it is. A null is empty, and anything else is its JSON.</summary>
        public unsafe string Text
        {
            get
            {
                byte[] bytes = Encode(path, nameof(path));
                return whole.Text((json, text, room, needed, e) =>
                {
                    fixed (byte* start = bytes) return nard_json_text(json, start, text, room, needed, e);
                });
            }
        }

        /// <summary>A number. True is 1, and false is 0.</summary>
        public unsafe double Number
        {
            get
            {
                using var json = whole.Borrow();
                double number;
                fixed (byte* start = Encode(path, nameof(path))) Check(nard_json_number(json, start, &number, Error));
                return number;
            }
        }

        /// <summary>How many items a list has. A null or false has none, and any other value counts as one.</summary>
        public unsafe int Count
        {
            get
            {
                using var json = whole.Borrow();
                nuint count;
                fixed (byte* start = Encode(path, nameof(path))) Check(nard_json_count(json, start, &count, Error));
                return (int)count;
            }
        }

        /// <summary>False for a null, for false and for an empty list.</summary>
        public bool IsSet => Count > 0;

        /// <summary>The items of a list.</summary>
        public IEnumerable<Json> Items
        {
            get
            {
                Json list = this;
                return Enumerable.Range(0, Count).Select(index => list[index]);
            }
        }

        /// <summary>The same as <see cref="Text"/>.</summary>
        public override string ToString() => Text;
    }
}
