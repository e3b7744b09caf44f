namespace Footwork
{
    /// <summary>The move that a character is making. Ledge is hanging from a ledge, or pulling up on to it.</summary>
    public enum MoveKind { None, Dash, WallSlide, Ledge, Duck, DuckSlide, Glide }
}
