package quiver.sight;

import org.jspecify.annotations.Nullable;
import quiver.state.Saved;
import quiver.state.SavedAs;
import quiver.tiles.Terrain;
import quiver.world.QuiverWorld;
import quiver.world.WorldService;

/**
 * What the player's side sees and has seen: a {@link Party} with its memory of the {@linkplain Explored terrain} and of
 * {@linkplain ObjectMemory objects}, saved and reset with the world.
 * Add it as a service to a world that has a {@link SightSystem}. It needs no display, and a scene draws it.
 *
 * <pre>{@code
 * QuiverWorld.builder().service(terrain, tiles, fog).with(new SightSystem()).build();
 * fog.addViewer(hero, 8);
 * }</pre>
 *
 * <p>Its costs are those of a party and its memory. Viewers may be added and removed at any time.
 */
@SuppressWarnings("NullAway.Init")
@SavedAs("fog of war")
public final class FogOfWar implements WorldService {
    private static final String PARTY = "fog of war";

    @Saved
    private final Explored explored;

    @Saved
    private final ObjectMemory objects;

    private SightSystem sight;
    private @Nullable Party party;

    public FogOfWar(Terrain terrain) {
        explored = new Explored(terrain);
        objects = new ObjectMemory(explored);
    }

    @Override
    public void attach(QuiverWorld world) {
        if (party != null) {
            throw new IllegalStateException("This FogOfWar belongs to another world. Give each world its own.");
        }
        party = sight.party(PARTY);
        party.expectAllViewers();
        explored.follow(party);
        objects.attach(world, party);
    }

    /** Gives a living entity sight of this radius, and shares what it sees. It leaves when it despawns. */
    public void addViewer(int entity, int radius) {
        attached(sight).add(entity, radius);
        party().add(entity);
    }

    /** Shares what an entity that has sight already sees, such as one whose prefab gave it that. */
    public void addViewer(int entity) {
        party().add(entity);
    }

    /** The viewers and their merged view. One that is removed from it keeps its sight. */
    public Party party() {
        return attached(party);
    }

    public Explored explored() {
        return explored;
    }

    /** The entities on each tile, as they were last seen. */
    public ObjectMemory objects() {
        return objects;
    }

    public boolean isVisible(int x, int y) {
        return party().view().contains(x, y);
    }

    /** Whether a tile is in view or ever was. */
    public boolean isKnown(int x, int y) {
        return isVisible(x, y) || explored.contains(x, y);
    }

    static <T> T attached(@Nullable T part) {
        if (part == null) {
            throw new IllegalStateException("This FogOfWar has no world. Add it to one with WorldBuilder.service().");
        }
        return part;
    }
}
