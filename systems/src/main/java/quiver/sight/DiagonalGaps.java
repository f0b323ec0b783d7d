package quiver.sight;

/** Whether sight passes between two opaque tiles that meet only at a corner. */
public enum DiagonalGaps {
    /** It does, which is the default. */
    OPEN,

    /** It does not. An opaque tile right behind the gap is still seen, so that a room keeps its corners. */
    CLOSED
}
