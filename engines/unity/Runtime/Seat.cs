using System;
using System.Collections.Concurrent;
using System.Diagnostics;
using System.IO;
using System.Net.WebSockets;
using System.Text;
using System.Threading.Tasks;

namespace Nard
{
    /// <summary>The socket and the clock of an online <see cref="Nard.Session"/>, which says when to open, write and close.</summary>
    /// <remarks>Send the session's commands through it, and call <see cref="Update"/> in every frame, from one thread.</remarks>
    public sealed class Seat : IDisposable
    {
        readonly Stopwatch clock = Stopwatch.StartNew();

        /// <summary>Commands from other threads, each with the socket that it came from, if any.</summary>
        readonly ConcurrentQueue<(WebSocket From, string Command)> inbox = new ConcurrentQueue<(WebSocket, string)>();

        ClientWebSocket socket;
        Task writing = Task.CompletedTask;
        double wakeAt;

        /// <summary>Serves a session, by default a new online one. A loaded one goes back to its table by itself.</summary>
        public Seat(Session session = null) => Session = session ?? new Session("{\"online\": true}");

        /// <summary>Raised with the events of each command, the host's too. Draw the view again, and save it.</summary>
        public event Action<Json> Changed;

        /// <summary>The session that is served.</summary>
        public Session Session { get; }

        /// <summary>Fetches a fresh ticket from your back end, when the server has refused the last.</summary>
        public Func<Task<string>> FetchTicket { get; set; }

        /// <summary>Sends the session a command, such as <c>join LINK</c>, <c>queue SERVER TERMS</c> or <c>tap 13</c>.</summary>
        public void Send(string command)
        {
            Obey($"time {clock.ElapsedMilliseconds}");
            Obey(command);
        }

        /// <summary>Gives the session all that has arrived, and the time if it wants that. It never waits.</summary>
        public void Update()
        {
            while (inbox.TryDequeue(out var arrived))
                if (arrived.From == null || arrived.From == socket) Send(arrived.Command);
            if (clock.ElapsedMilliseconds >= wakeAt) Obey($"time {clock.ElapsedMilliseconds}");
        }

        /// <summary>Closes the socket. The session stays whole.</summary>
        public void Dispose()
        {
            socket?.Dispose();
            socket = null;
        }

        void Obey(string command)
        {
            Json events = Session.Send(command);
            foreach (Json happened in events.Items)
            {
                string type = happened["type"].Text;
                if (type is "open" or "close") Dispose();
                if (type == "open") _ = Read(socket = new ClientWebSocket(), happened["address"].Text);
                if (type == "send" && socket != null) writing = Write(writing, socket, happened["message"].Text);
                if (type == "ticket" && FetchTicket != null) _ = Renew();
            }
            Json online = Session.View["online"];
            bool wakes = online.IsSet && online["wake_ms"].IsSet;
            wakeAt = wakes ? clock.ElapsedMilliseconds + online["wake_ms"].Number : double.PositiveInfinity;
            Changed?.Invoke(events);
        }

        async Task Renew() => inbox.Enqueue((null, $"ticket {await FetchTicket().ConfigureAwait(false)}"));

        async Task Read(ClientWebSocket from, string address)
        {
            var (part, whole) = (new ArraySegment<byte>(new byte[8192]), new MemoryStream());
            try
            {
                await from.ConnectAsync(new Uri(address), default).ConfigureAwait(false);
                inbox.Enqueue((from, "connected"));
                while (whole.Length <= Native.NativeMethods.NARD_MAX_UPDATE_BYTES)
                {
                    WebSocketReceiveResult read = await from.ReceiveAsync(part, default).ConfigureAwait(false);
                    if (read.MessageType == WebSocketMessageType.Close) break;
                    whole.Write(part.Array, 0, read.Count);
                    if (!read.EndOfMessage) continue;
                    inbox.Enqueue((from, "host " + Encoding.UTF8.GetString(whole.ToArray())));
                    whole.SetLength(0);
                }
            }
            finally
            {
                // Whatever broke the socket, the session tries again.
                inbox.Enqueue((from, $"disconnected {(int?)from.CloseStatus}"));
            }
        }

        /// <summary>A socket takes one write at a time. One that fails shows as a closed socket in <see cref="Read"/>.</summary>
        static Task Write(Task earlier, WebSocket to, string message) => earlier.ContinueWith(
            _ => to.SendAsync(new ArraySegment<byte>(Encoding.UTF8.GetBytes(message)), WebSocketMessageType.Text, true, default),
            TaskScheduler.Default).Unwrap();
    }
}
