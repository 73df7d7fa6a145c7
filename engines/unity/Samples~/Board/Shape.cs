using System;

namespace Nard.Samples
{
    /// <summary>The outline that fills a shape's rectangle.</summary>
    public enum Figure { Box, Disc, Ring, PointUp, PointDown, PointLeft, PointRight }

    /// <summary>One flat thing to draw, measured from the top left of the picture.</summary>
    public sealed class Shape
    {
        public Figure Figure;
        public float X, Y, Width, Height;
        public int Rgb;

        /// <summary>If set, this is drawn in the middle of the rectangle in place of the figure.</summary>
        public string Text;

        /// <summary>What a click in the rectangle does, if anything.</summary>
        public Action Click;

        public bool Contains(float x, float y) => x >= X && x < X + Width && y >= Y && y < Y + Height;

        /// <summary>Whether a figure covers a spot of its rectangle, from 0, 0 at the top left to 1, 1.</summary>
        public static bool Covers(Figure figure, float x, float y)
        {
            float across = Math.Abs(2 * x - 1), down = 2 * y - 1;
            double radius = Math.Sqrt(across * across + down * down);
            return figure switch
            {
                Figure.Disc => radius <= 1,
                Figure.Ring => radius <= 1 && radius >= 0.8,
                Figure.PointUp => across <= y,
                Figure.PointDown => across <= 1 - y,
                Figure.PointLeft => Math.Abs(down) <= x,
                Figure.PointRight => Math.Abs(down) <= 1 - x,
                _ => true,
            };
        }
    }
}
