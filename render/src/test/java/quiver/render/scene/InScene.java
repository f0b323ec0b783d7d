package quiver.render.scene;

import org.junit.jupiter.api.AfterEach;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.sight.Explored;
import quiver.sight.Party;
import quiver.sight.SightSystem;
import quiver.testing.Natives;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** A world of open floor with every renderer, shown from its top left corner at 8 pixels a tile. */
abstract class InScene {
    static final int SIDE = 600;
    static final int TILE = 8;
    static final int FLOOR = 0xFF40C040;
    static final int RED = 0xFFFF0000;
    static final int BLUE = 0xFF0000FF;
    static final double STEP = 1.0 / 60;

    private final AtlasBuilder art = Atlas.builder();
    final int floor = art.add(Image.filled(TILE, TILE, FLOOR));
    final int red = art.add(Image.filled(TILE, TILE, RED));
    final int blue = art.add(Image.filled(TILE, TILE, BLUE));
    final int tallBlue = art.add(Image.filled(TILE, 2 * TILE, BLUE));
    final int blinking = art.animation(50, red, blue);
    final Display display = Natives.offscreen(320, 160);
    final Canvas canvas = new Canvas(display, art.build(), TILE);
    final Terrain terrain = new Terrain(SIDE, SIDE, TerrainType.FLOOR);
    final TileIndex tiles = new TileIndex(SIDE, SIDE);
    final SightSystem sight = new SightSystem();
    final FollowCamera follower = new FollowCamera();
    final SpriteRenderer sprites = new SpriteRenderer();
    final FogRenderer fog = new FogRenderer();
    final Explored explored = new Explored(terrain);
    Runnable logic = () -> {};
    Runnable hud = () -> {};
    final QuiverWorld world = QuiverWorld.builder()
            .service(terrain)
            .service(tiles)
            .service(canvas)
            .with(new Logic(), sight, follower)
            .with(new TerrainRenderer(TileLayer.of(terrain, (type, x, y) -> type.walkable() ? floor : blinking)))
            .with(sprites, fog, new HudRenderer(target -> hud.run()))
            .build();
    final GameLoop loop = new GameLoop(world);

    private final class Logic extends QuiverSystem {
        @Override
        protected void processSystem() {
            logic.run();
        }
    }

    @AfterEach
    void close() {
        display.close();
        world.dispose();
    }

    final int spawn(long kind, int x, int y) {
        return tiles.spawn(Prefab.EMPTY, kind, x, y);
    }

    /** A creature whose sight the fog follows. */
    final int hero(int x, int y, int radius) {
        int hero = spawn(Kinds.CREATURE, x, y);
        sight.add(hero, radius);
        Party party = sight.newParty();
        party.add(hero);
        explored.follow(party);
        fog.follow(party, explored);
        return hero;
    }

    final Image step() {
        loop.step();
        return display.screenshot();
    }

    static int centre(Image picture, int x, int y) {
        return picture.get(x * TILE + TILE / 2, y * TILE + TILE / 2);
    }
}
