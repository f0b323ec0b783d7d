package cave;

import quiver.actions.ActionQueue;
import quiver.index.*;
import quiver.paths.*;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.scene.*;
import quiver.sight.*;
import quiver.walkers.*;
import quiver.world.*;
import quiver.worldgen.*;

public final class CoinCave {
    static final Prefab GHOST = Prefab.EMPTY.with(Sighted.withRadius(6)).with(Walker.withStepMillis(300));

    public static void main(String[] args) {
        var scene = new Scene(Display.window("Coin cave", 800, 600), 8);
        build(scene);
        scene.play();
    }

    static QuiverWorld build(Scene scene) {
        scene.glyphs().setShown(true);
        scene.layer(Kinds.OBJECT, Sprites.NONE).glyph('$', 0xFFFFD700);
        scene.layer(Kinds.CREATURE, Sprites.NONE).glyph('G', 0xFF66FFCC);
        scene.layer(Explorer.HERO, Sprites.NONE).glyph('@', 0xFFFFFFFF);

        var caves = LevelKind.CAVES.generator(48, 24);
        var terrain = caves.generate(1);
        var tiles = new TileIndex(terrain);
        var fog = new FogOfWar(terrain);
        var actions = new ActionQueue();
        var walkers = new WalkerSystem(actions, new WalkMap(terrain, MoveRule.WALKING));
        var explorer = new Explorer();
        var world = QuiverWorld.builder()
                .service(terrain, tiles, fog)
                .with(explorer, actions, walkers, new SightSystem(), new Ghosts())
                .with(scene)
                .with(new ConsoleRenderer(2, explorer::drawStatus))
                .build();

        int hero = tiles.spawn(Prefab.EMPTY.with(Explorer.Lives.class), Explorer.HERO, caves.start());
        explorer.handle = world.handle(hero);
        fog.addViewer(hero, 8);
        scene.follow(hero);

        var placer = new Placer(terrain, 1);
        var open = TileFilter.inTheOpen(terrain);
        placer.reserve(caves.start());
        for (int i = 0; i < 5; i++) {
            tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, placer.freeTile(open));
            tiles.spawn(GHOST, Kinds.CREATURE, placer.freeTile(open));
        }
        return world;
    }
}
