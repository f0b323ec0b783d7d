package quiver.hunt;

import quiver.index.Kinds;
import quiver.sight.SightSystem;
import quiver.tiles.Tile;
import quiver.world.QuiverWorld;

/** A hunter notes where the nearest creature in its view stands. */
@SuppressWarnings("NullAway.Init")
final class Targeting extends TurnPhase {
    private SightSystem sight;

    @Override
    protected void act(int hunter, int row) {
        int prey = sight.nearestVisible(hunter, Kinds.CREATURE);
        hunters.prey[row] = prey == QuiverWorld.NO_ENTITY ? Tile.NONE : tiles.tile(prey);
    }
}
