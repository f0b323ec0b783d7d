package quiver.lessons;

import java.io.IOException;
import java.nio.file.Path;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Sheet;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.scene.SpriteRenderer;
import quiver.render.scene.TerrainRenderer;
import quiver.render.tiled.TiledArt;
import quiver.render.tiled.TiledRenderer;
import quiver.tiled.TiledMap;
import quiver.tiled.level.Spawns;
import quiver.tiled.level.TiledLevel;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A level from the Tiled editor. Open {@code assets/village.tmx} there to see how its walls, door and objects are marked. */
public final class Lesson16Tiled {
    private Lesson16Tiled() {}

    public static void main(String[] args) throws IOException {
        try (Display display = Display.offscreen(384, 224)) {
            play(display);
        }
    }

    private static void play(Display display) throws IOException {
        // Reading a map and making a level of it need no graphics.
        // @start region=level
        TiledMap map = TiledMap.read(Path.of("assets/village.tmx"));
        TiledLevel level = TiledLevel.of(map);
        Spawns spawns = Spawns.NONE
                .with("goblin", Prefab.EMPTY, Kinds.CREATURE)
                .with(
                        "chest",
                        Prefab.EMPTY,
                        Kinds.OBJECT,
                        (entity, it) -> fill(entity, it.properties().getInt("gold", 0)));

        AtlasBuilder atlas = Atlas.builder(); // the game's own sprites go here too
        TiledArt art = TiledArt.load(map, atlas, spawns::includes); // without the objects that become entities
        // @end
        Sheet sheet = Art.addTo(atlas);
        SpriteRenderer sprites = new SpriteRenderer();
        sprites.layer(Kinds.OBJECT, sheet.get(Art.CHEST));
        sprites.layer(Kinds.CREATURE, sheet.get(Art.GOBLIN));

        // The map's picture is as it was saved, so a layer over it shows what the game has changed since.
        Terrain terrain = level.terrain();
        int doorway = sheet.get(Art.GRASS);
        // @start region=changes
        TerrainRenderer changes = new TerrainRenderer(
                TileLayer.of(terrain, (type, x, y) -> type.equals(level.savedType(x, y)) ? Sprites.NONE : doorway));
        // @end

        // @start region=level
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, level.colliders(), new TileIndex(terrain))
                .service(new Canvas(display, atlas.build(), map.tileWidth(), map.tileHeight()))
                .with(new TiledRenderer(art), changes, sprites, new TiledRenderer.Overhead(art))
                .build();
        level.spawn(world, spawns);
        // @end

        Sketch sketch = new Sketch(terrain);
        sketch.mark(level.start(), '@');
        sketch.print();

        terrain.set(5, 2, TerrainType.OPEN_DOOR);
        Camera camera = world.service(Canvas.class).camera();
        camera.setZoom(4);
        camera.keepInside(terrain.width(), terrain.height());
        Art.photograph(world, 1, "tiled.png");
    }

    private static void fill(int chest, int gold) {
        System.out.println("Entity " + chest + " is a chest of " + gold + " gold.");
    }
}

/* Prints:
Entity 1 is a chest of 25 gold.
############
#....#.....#
#..@.+...~~#
#....#..~~~#
######..~~~#
#..........#
############
Wrote target/tiled.png
*/
