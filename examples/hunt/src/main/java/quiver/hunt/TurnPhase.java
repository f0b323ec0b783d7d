package quiver.hunt;

import quiver.index.TileIndex;
import quiver.world.QuiverSystem;

/** One part of a turn, done for every hunter on the {@link Agenda}. Nobody dies until all of these have run. */
@SuppressWarnings("NullAway.Init")
abstract class TurnPhase extends QuiverSystem {
    // The world fills in fields that are systems, tables, services or event channels.
    protected Hunters hunters;
    protected TileIndex tiles;
    private Agenda agenda;

    /** The row is the hunter's in {@link #hunters}. */
    protected abstract void act(int hunter, int row);

    @Override
    protected final void processSystem() {
        for (int i = 0; i < agenda.size(); i++) {
            act(agenda.hunter(i), agenda.row(i));
        }
    }
}
