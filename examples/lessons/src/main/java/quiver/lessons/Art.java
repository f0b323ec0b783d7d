package quiver.lessons;

import java.nio.file.Path;
import quiver.render.Canvas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sheet;
import quiver.render.scene.GameLoop;
import quiver.world.QuiverWorld;

/** The lessons' sheet of sprites, and the cells in it. */
final class Art {
    static final int TILE = 8;
    static final int GRASS = 0, WALL = 1, WATER = 2, RIPPLES = 3, HERO = 4, GOBLIN = 5;
    static final int VASE = 6, ARROW = 7, CHEST = 8, BUSH = 9, SPECK = 11;

    private Art() {}

    static Sheet addTo(AtlasBuilder atlas) {
        return atlas.sheet(Image.read(Path.of("assets/sprites.png")), TILE, TILE);
    }

    /** Plays some steps, and saves the last picture in the folder {@code target}. */
    static void photograph(QuiverWorld world, int steps, String name) {
        GameLoop loop = new GameLoop(world);
        for (int step = 0; step < steps; step++) loop.step();
        world.service(Canvas.class).display().screenshot().writePng(Path.of("target", name));
        System.out.println("Wrote target/" + name);
    }
}
