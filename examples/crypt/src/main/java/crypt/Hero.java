package crypt;

import quiver.services.Service;
import quiver.state.Saved;
import quiver.tiles.TileSet;

/** What all levels know about the player. */
final class Hero implements Service {
    /** The tiles that the spell being aimed would reach. */
    final TileSet aimedAt = new TileSet();

    @Saved
    long handle;

    @Saved
    String name = "";

    /** How the game ended, or nothing while it goes on. */
    @Saved
    String fate = "";
}
