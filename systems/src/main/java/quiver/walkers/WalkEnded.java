package quiver.walkers;

/** The event that a walker has arrived, or has found that there is no way. A subscriber may give it a new goal. */
public final class WalkEnded {
    public int walker;

    /** {@link WalkStatus#ARRIVED} or {@link WalkStatus#NO_WAY}. */
    public WalkStatus status = WalkStatus.ARRIVED;
}
