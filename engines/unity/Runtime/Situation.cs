using System;
using Nard.Native;
using static Nard.Native.Calls;
using static Nard.Native.NativeMethods;

namespace Nard
{
    /// <summary>A position with its dice, cube and score: what an identifier holds and a picture shows.</summary>
    /// <remarks>It never changes, and needs no disposing.</remarks>
    public sealed unsafe class Situation
    {
        readonly Handle<nard_situation> handle;
        readonly nard_situation_info info;

        /// <summary>A situation of a position. What is left out is as before the roll, for money.</summary>
        /// <param name="position">The men, and the side whose turn it is.</param>
        /// <param name="rules">The rules, if they are not just the position's own.</param>
        /// <param name="dice">The roll to be played.</param>
        /// <param name="cube">The cube, before any double that is on offer.</param>
        /// <param name="score">The score as the game began.</param>
        /// <param name="doubled">Whether the side to move has doubled, and waits for the answer.</param>
        /// <param name="resignation">The points of a resignation that waits for its answer.</param>
        public Situation(
            Position position, Rules rules = null, Dice? dice = null, Cube? cube = null, Score score = default,
            bool doubled = false, int? resignation = null) : this(Make(position, rules), new nard_situation_info
            {
                dice = dice.GetValueOrDefault().Raw,
                cube = (cube ?? new Cube(1)).Raw,
                score = score.Raw,
                doubled = doubled ? 1 : 0,
                resignation = Natural(resignation ?? 0, nameof(resignation)),
            })
        { }

        internal Situation(nard_situation* pointer, nard_situation_info? update = null)
        {
            handle = new Handle<nard_situation>(pointer, nard_situation_free, nameof(Situation), isImmutable: true);
            using var situation = handle.Borrow();
            if (update is { } wanted) Check(nard_situation_update(situation, &wanted, Error));
            fixed (nard_situation_info* field = &info) Check(nard_situation_inspect(situation, field, Error));
            Position position;
            nard_rules* rules;
            Check(nard_situation_position(situation, &position.Raw, Error));
            Check(nard_situation_rules(situation, &rules, Error));
            (Position, Rules) = (position, new Rules(rules));
        }

        /// <summary>Reads a position's text, an XGID, or a GNU Backgammon Position ID with or without a Match ID.</summary>
        /// <remarks>With no rules, a position's text is of Long Nardy and an identifier is of backgammon.</remarks>
        public static Situation Parse(string text, Rules rules = null)
        {
            using var loan = rules == null ? default : Rules.Borrow(rules);
            nard_situation* situation;
            fixed (byte* bytes = Encode(text, nameof(text))) Check(nard_situation_parse(bytes, loan, &situation, Error));
            return new Situation(situation);
        }

        /// <summary>The rules in force.</summary>
        public Rules Rules { get; }

        /// <summary>The men, and the side whose turn it is.</summary>
        public Position Position { get; }

        /// <summary>The roll to be played, once it is thrown.</summary>
        public Dice? Dice => Nard.Dice.Of(info.dice);

        /// <summary>The cube, before any double that is on offer.</summary>
        public Cube Cube => new Cube(info.cube);

        /// <summary>The score as the game began.</summary>
        public Score Score => new Score(info.score);

        /// <summary>Whether the side to move has doubled, and waits for the answer.</summary>
        public bool Doubled => info.doubled != 0;

        /// <summary>The points of a resignation that waits for its answer.</summary>
        public int? Resignation => info.resignation == 0 ? null : (int?)info.resignation;

        /// <summary>The GNU Backgammon Position ID and Match ID, joined by a colon.</summary>
        public string GnubgId() => handle.Text(nard_situation_gnubg_id);

        /// <summary>The GNU Backgammon Match ID: the cube, the turn, the dice and the score.</summary>
        public string MatchId() => handle.Text(nard_situation_match_id);

        /// <summary>The XGID, with <c>XGID=</c> before it.</summary>
        public string Xgid() => handle.Text(nard_situation_xgid);

        /// <summary>An SVG picture from the viewer's side, with arrows for any play, and the players' names.</summary>
        public string Svg(Side viewer = Side.White, Play? play = null, string white = null, string black = null)
        {
            nard_play arrows = play.GetValueOrDefault().Raw;
            fixed (byte* whiteName = white == null ? null : Encode(white, nameof(white)))
            fixed (byte* blackName = black == null ? null : Encode(black, nameof(black)))
            {
                var options = new nard_svg_options
                {
                    size = (uint)sizeof(nard_svg_options),
                    viewer = (int)viewer,
                    play = play == null ? null : &arrows,
                    white = whiteName,
                    black = blackName,
                };
                nard_svg_options* how = &options;
                return handle.Text((it, text, room, needed, e) => nard_situation_svg(it, how, text, room, needed, e));
            }
        }

        internal static Handle<nard_situation>.Loan Borrow(Situation situation) =>
            (situation ?? throw new ArgumentNullException(nameof(situation))).handle.Borrow();

        static nard_situation* Make(Position position, Rules rules)
        {
            using var loan = rules == null ? default : Rules.Borrow(rules);
            nard_situation* situation;
            Check(nard_situation_new(&position.Raw, loan, &situation, Error));
            return situation;
        }
    }
}
