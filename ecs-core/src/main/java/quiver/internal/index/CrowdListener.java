package quiver.internal.index;

import quiver.index.Crowd;
import quiver.index.PlacementListener;

/** A listener that is notified of a {@link Crowd}'s steps all at once instead of one by one, and before the others. */
public interface CrowdListener extends PlacementListener {
    /** It must not change the index. See {@link Crowd#hasStepped}. */
    void crowdStepped(Crowd crowd);
}
