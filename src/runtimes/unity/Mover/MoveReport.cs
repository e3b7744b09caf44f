namespace Footwork.Core
{
    /// <summary>What happened in the latest move. The mover reuses it.</summary>
    sealed class MoveReport
    {
        /// <summary>Metres that steps and snaps lifted the feet, beyond what slopes did.</summary>
        public double StepRise;

        /// <summary>Whether a wall was in the way.</summary>
        public bool Blocked;

        /// <summary>
        /// The share of a flight that was made before a floor or a ceiling ended it, or 1 if none did.
        /// </summary>
        public double Share = 1;
        public bool HitCeiling;

        /// <summary>Of that floor or ceiling.</summary>
        public Vec3 Normal;

        public void Clear()
        {
            StepRise = 0;
            Share = 1;
            Blocked = HitCeiling = false;
        }
    }
}
