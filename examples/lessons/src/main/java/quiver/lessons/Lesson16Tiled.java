package quiver.lessons;

import java.io.IOException;
import java.nio.file.Path;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.atlas.Sheet;
import quiver.render.atlas.Sprites;
import quiver.render.display.Display;
import quiver.render.scene.Scene;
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

        Scene scene = new Scene(display, map.tileWidth());
        TiledArt art = TiledArt.load(map, scene.art(), spawns::includes); // without the objects that become entities
        scene.beneath(new TiledRenderer(art));
        scene.overhead(new TiledRenderer.Overhead(art));
        // @end
        Sheet sheet = Art.addTo(scene.art());
        scene.layer(Kinds.OBJECT, sheet.get(Art.CHEST));
        scene.layer(Kinds.CREATURE, sheet.get(Art.GOBLIN));

        // The map's picture is as it was saved, so a layer over it shows what the game has changed since.
        int doorway = sheet.get(Art.GRASS);
        // @start region=changes
        scene.ground((type, x, y) -> type.equals(level.savedType(x, y)) ? Sprites.NONE : doorway);
        // @end

        // @start region=level
        Terrain terrain = level.terrain();
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, level.colliders(), new TileIndex(terrain))
                .with(scene)
                .build();
        level.spawn(world, spawns);
        // @end

        Sketch sketch = new Sketch(terrain);
        sketch.mark(level.start(), '@');
        sketch.print();

        terrain.set(5, 2, TerrainType.OPEN_DOOR);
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
