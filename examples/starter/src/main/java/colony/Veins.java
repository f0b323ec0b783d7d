package colony;

import quiver.actions.ActionQueue;
import quiver.actions.ActionType;
import quiver.index.HasKind;
import quiver.index.TileIndex;
import quiver.random.RandomStream;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;

/** Scatters ore over the map, and replaces what is carried off. */
@SuppressWarnings("NullAway.Init")
final class Veins extends QuiverSystem {
    private static final Prefab ORE = Prefab.EMPTY.with(HasKind.of(Colony.ORE));
    private static final int TILES_PER_ORE = 12;
    private static final int SURFACING_MILLIS = 100;

    private ActionQueue actions;
    private Terrain terrain;
    private TileIndex tiles;

    private ActionType surface;
    private RandomStream luck;

    @Override
    protected void initialize() {
        surface = actions.define("surface", (none, payload) -> surface());
        luck = world.random("veins");
    }

    void open() {
        world.reserve(ORE, mostOre());
        for (int i = 0; i < mostOre(); i++) {
            surface();
        }
        actions.repeat(surface, 0, SURFACING_MILLIS);
    }

    private void surface() {
        int x = luck.nextInt(terrain.width());
        int y = luck.nextInt(terrain.height());
        if (terrain.isWalkable(x, y) && tiles.count(Colony.ORE) < mostOre()) {
            tiles.spawnAt(ORE, x, y);
        }
    }

    private int mostOre() {
        return terrain.width() * terrain.height() / TILES_PER_ORE;
    }
}
