using System;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace Nard.Samples
{
    /// <summary>Serves a session from frame to frame: its pauses, its bots and its socket. It decides nothing.</summary>
    public sealed class Table : IDisposable
    {
        readonly Seat seat;
        CancellationTokenSource thinking = new CancellationTokenSource();
        string question;
        Task<string> answer;
        double pause = double.PositiveInfinity;

        public Table(Session session)
        {
            seat = new Seat(session);
            View = session.View;
            seat.Changed += Notice;
        }

        /// <summary>Raised with a command's events whenever there is something new to draw.</summary>
        public event Action<Json> Changed;

        public Session Session => seat.Session;

        public Json View { get; private set; }

        /// <summary>Sends a command, and shows the reason if it is refused.</summary>
        public void Send(string command)
        {
            try
            {
                seat.Send(command);
            }
            catch (NardException refusal) when (refusal.Reason != Reason.OutOfDate)
            {
                using Words words = Session.Words;
                seat.Send($"warn {words.Refusal(refusal)}");
            }
            catch (NardException)
            {
                // A bot's answer came after the game had moved on.
            }
        }

        /// <summary>Call it every frame. The bots think on another thread, so it never waits.</summary>
        public void Tick(float seconds)
        {
            seat.Update();
            if ((pause -= 1000 * seconds) <= 0) Send("resume");
            if (answer is not { IsCompleted: true } finished) return;
            answer = null;
            Send(finished.Result);
        }

        public void Dispose()
        {
            thinking.Cancel();
            seat.Dispose();
        }

        void Notice(Json events)
        {
            bool wasPausing = View["wanted"]["type"].Text == "pause";
            View = Session.View;
            bool hasMoved = events.Items.Any(happened => happened["type"].Text is not ("send" or "say" or "layout"));
            if (View["wanted"]["type"].Text != "pause") pause = double.PositiveInfinity;
            else if (hasMoved || !wasPausing || double.IsInfinity(pause)) pause = View["wanted"]["ms"].Number;

            string asked = Session.Question;
            if (asked != question)
            {
                thinking.Cancel();
                CancellationToken token = (thinking = new CancellationTokenSource()).Token;
                (question, answer) = (asked, asked == null ? null : Task.Run(() => Session.Respond(asked, null, token)));
            }
            Changed?.Invoke(events);
        }
    }
}
