package quiver.render.scene;

import static quiver.render.display.Key.DOWN;
import static quiver.render.display.Key.LEFT;
import static quiver.render.display.Key.RIGHT;
import static quiver.render.display.Key.UP;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.display.Display;
import quiver.render.display.Key;
import quiver.sight.Explored;
import quiver.sight.Party;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;

/** The example in docs/rendering.md: a window, a hero who walks, and fog. */
final class FirstGame extends QuiverSystem {
    private Canvas canvas;
    private Terrain terrain;
    private TileIndex tiles;
    private int hero;

    @Override
    protected void processSystem() {
        int x = tiles.x(hero) + steps(RIGHT) - steps(LEFT);
        int y = tiles.y(hero) + steps(DOWN) - steps(UP);
        if (terrain.isWalkable(x, y)) tiles.move(hero, x, y);
    }

    private int steps(Key key) {
        return canvas.input().wasPressedOrRepeated(key) ? 1 : 0;
    }

    public static void main(String[] args) {
        Terrain terrain = MapFiles.parse("......#...\n..##......\n......#...").terrain();
        AtlasBuilder art = Atlas.builder();
        int grass = art.add(Image.filled(16, 16, 0xFF407040));
        int rock = art.add(Image.filled(16, 16, 0xFF808080));
        var ground = new TerrainRenderer(TileLayer.of(terrain, (type, x, y) -> type.walkable() ? grass : rock));
        var sprites = new SpriteRenderer();
        sprites.layer(Kinds.CREATURE, art.add(Image.filled(10, 10, 0xFFFFD040)));
        var game = new FirstGame();
        var sight = new SightSystem();
        var fog = new FogRenderer();
        try (Display display = Display.window("First game", 640, 360)) {
            QuiverWorld world = QuiverWorld.builder()
                    .service(terrain)
                    .service(new TileIndex(terrain.width(), terrain.height()))
                    .service(new Canvas(display, art.build(), 16))
                    .with(game, sight, ground, sprites, fog)
                    .build();
            game.hero = game.tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 0, 0);
            game.canvas.camera().setZoom(4);
            game.canvas.camera().keepInside(terrain.width(), terrain.height());
            sight.add(game.hero, 4);
            Party party = sight.newParty();
            party.add(game.hero);
            Explored explored = new Explored(terrain);
            explored.follow(party);
            fog.follow(party, explored);
            new GameLoop(world).run();
        }
    }
}
