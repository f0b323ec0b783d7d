package quiver.state;

import java.util.List;

/**
 * A snapshot that has been checked against a world, and the changes that would load it. A game with several levels
 * prepares them all before it applies any, so that a bad file changes none.
 */
public interface Restoration {
    /** What the snapshot holds and the game has {@linkplain SaveRules#withDropped dropped on purpose}. */
    List<String> dropped();

    /** Loads the snapshot, once, and returns what was {@linkplain #dropped dropped}. */
    List<String> apply();
}
