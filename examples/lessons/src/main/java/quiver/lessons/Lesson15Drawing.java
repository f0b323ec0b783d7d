package quiver.lessons;

import java.nio.file.Path;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sheet;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.scene.HudRenderer;
import quiver.render.scene.Scene;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/**
 * A picture of a world. It is drawn offscreen, so it needs OpenGL but no desktop. For a game, open
 * {@code Display.window} instead and end with {@code scene.play()}.
 */
public final class Lesson15Drawing {
    private Lesson15Drawing() {}

    public static void main(String[] args) {
        try (Display display = Display.offscreen(448, 224)) {
            draw(display);
        }
    }

    private static void draw(Display display) {
        Terrain terrain = MapFiles.parse("""
                ##############
                #......#.....#
                #..#...#.....#
                #............#
                #...~~~..#...#
                #..~~~~..#...#
                ##############
                """).terrain();
        Scene scene = new Scene(display, 8);

        // @start region=atlas
        AtlasBuilder atlas = scene.art(); // or Atlas.builder()
        Sheet sheet = atlas.sheet(Image.read(Path.of("assets/sprites.png")), 8, 8); // a margin and spacing may follow
        int water = atlas.animation(250, sheet.get(Art.WATER), sheet.get(Art.RIPPLES));
        int facingEast = sheet.get(Art.HERO);
        int facingWest = facingEast | Sprites.FLIP_X;
        // @end

        // Looks live in the renderer, so drawing adds nothing to the state of the game.
        scene.ground((type, x, y) ->
                type.equals(TerrainType.WATER) ? water : sheet.get(type.walkable() ? Art.GRASS : Art.WALL));
        // @start region=layers
        long player = Kinds.custom(0);
        scene.layer(Kinds.OBJECT, sheet.get(Art.CHEST)).remembered(); // stays drawn as it was last seen
        scene.layer(Kinds.CREATURE, sheet.get(Art.GOBLIN));
        scene.layer(player, (entity, look) -> look.sprite = look.stepX() < 0 ? facingWest : facingEast)
                .glide(200); // milliseconds a step
        // @end

        // @start region=hud
        HudRenderer hud = new HudRenderer(canvas -> {
            canvas.screen().fill(0, 0, canvas.display().width(), 28, 0xC0000000);
            canvas.screen().draw(sheet.get(Art.ARROW), 4, 2, 24, 24);
            canvas.text().size(2).at(32, 5).print("x ").print(12); // numbers need no string
        });
        // @end

        // Renderers are systems, and draw in the order they were added.
        TileIndex tiles = new TileIndex(terrain);
        FogOfWar fog = new FogOfWar(terrain);
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles, fog)
                .with(new SightSystem())
                .with(scene)
                .with(hud)
                .build();
        int hero = tiles.spawn(Prefab.EMPTY, player, 2, 3);
        fog.addViewer(hero, 4);
        tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 1, 1);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 1, 5); // left behind, and so not drawn
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 9, 3);

        world.process();
        tiles.move(hero, 6, 3);
        Art.photograph(world, 1, "drawing.png");
        System.out.println("The hero knows " + fog.explored().count() + " tiles.");
    }
}

/* Prints:
Wrote target/drawing.png
The hero knows 66 tiles.
*/
