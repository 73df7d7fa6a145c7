using System.IO;
using System.Linq;
using NUnit.Framework;

namespace Nard.Tests
{
    /// <summary>Runs the scripted sessions that every binding shares; corpus/README.md has the commands.</summary>
    sealed class SessionTests
    {
        Session session;

        [Test]
        public static void EveryLineGivesItsOutput()
        {
            var runner = new SessionTests();
            string[][] lines = Directory.GetFiles("corpus/sessions").SelectMany(File.ReadLines)
                .Select(line => line.Split('\t')).Where(cells => cells.Length == 3).ToArray();
            foreach (string[] cells in lines) Assert.AreEqual(cells[2], runner.Output(cells[0], cells[1]), cells[1]);
            Assert.Greater(lines.Length, 100);
        }

        [Test]
        public static void ABotOfOnesOwnAnswersAndAMissingPartIsNamed()
        {
            using var session = new Session("{\"rules\": \"hypergammon\", \"white\": \"bot\", \"black\": \"bot\"}");
            using var bot = new Bot(Level.Novice);
            while (!session.View["result"].IsSet)
                session.Send(session.Question is { } question ? Session.Respond(question, bot) : "resume");
            Assert.AreEqual(session.Game.Outcome.Value.Winner, Match.Load(session.Save()).Winner);
            Assert.IsNotNull(session.Match.Winner);
            Support.Malformed(Reason.BadArgument, "/butons", () => _ = session.View["butons"].Count);
        }

        static string Joined(System.Collections.Generic.IEnumerable<Json> parts) =>
            string.Join(", ", parts.Select(part => part.Text).Where(text => text != "").DefaultIfEmpty("none"));

        string Output(string command, string argument)
        {
            try
            {
                if (command is "send" or "hear")
                    return Joined(session.Send(argument).Items.Select(it => it[command == "send" ? "type" : "text"]));
                if (command == "view")
                {
                    Json part = session.View[argument.Substring(1)];
                    return Joined(part.Text.StartsWith("[") ? part.Items : new[] { part });
                }
                if (command == "new") session = new Session(argument);
                if (command == "reload") session = Session.Load(session.Save());
                if (command == "language") session.Words = new Words(argument);
                if (command == "settle") session.Settle();
                return "ok";
            }
            catch (NardException refusal)
            {
                return $"refused {refusal.Reason.Name()}";
            }
        }
    }
}
