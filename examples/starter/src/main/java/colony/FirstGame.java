package colony;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.display.Display;
import quiver.render.display.Key;
import quiver.render.scene.Scene;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.world.Prefab;
import quiver.world.QuiverSystem;
import quiver.world.QuiverWorld;
import quiver.worldgen.LevelKind;

/** A window, a hero who walks with the arrow keys, and fog. The world fills in a system's fields. */
@SuppressWarnings("NullAway.Init")
public final class FirstGame extends QuiverSystem {
    private Scene scene;
    private Terrain terrain;
    private TileIndex tiles;
    private int hero;

    @Override
    protected void processSystem() {
        int x = tiles.x(hero) + scene.input().step(Key.LEFT, Key.RIGHT);
        int y = tiles.y(hero) + scene.input().step(Key.UP, Key.DOWN);
        if (terrain.isWalkable(x, y)) tiles.move(hero, x, y);
    }

    public static void main(String[] args) {
        var scene = new Scene(Display.window("First game", 640, 360), 8);
        var art = scene.sheet(FirstGame.class, "sprites.png");
        scene.ground((type, x, y) -> art.get(type.walkable() ? 1 : type.transparent() ? 2 : 4));
        scene.layer(Kinds.CREATURE, art.get(10));
        var caves = LevelKind.CAVES.generator(64, 48);
        var terrain = caves.generate(1);
        var fog = new FogOfWar(terrain);
        var game = new FirstGame();
        QuiverWorld.builder()
                .service(terrain, new TileIndex(terrain), fog)
                .with(game, new SightSystem())
                .with(scene)
                .build();
        game.hero = game.tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, caves.start());
        fog.addViewer(game.hero, 6);
        scene.follow(game.hero);
        scene.play();
    }
}
