package quiver.lessons;

import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.relations.Containment;
import quiver.render.atlas.Image;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;
import quiver.render.scene.Scene;
import quiver.sight.FogOfWar;
import quiver.sight.Light;
import quiver.sight.Lights;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A miner carries a torch through dark halls, and remembers them as they were. It needs OpenGL. */
public final class Lesson35Light {
    private static final String MINE = """
            ##############################
            #......#######.......#########
            #......####.............~~~..#
            #......####............~~~~~.#
            #......####.............~~~..#
            #............................#
            #......####..................#
            ###+#######..................#
            ###.#######..#...............#
            ###.#######..................#
            ###.#######..................#
            ###........+.................#
            ##############.......#########
            ##############################
            """;

    private Lesson35Light() {}

    public static void main(String[] args) {
        try (Display display = Display.offscreen(960, 448)) {
            explore(display);
        }
    }

    private static void explore(Display display) {
        Terrain terrain = MapFiles.parse(MINE).terrain();
        TileIndex tiles = new TileIndex(terrain);
        Containment containment = new Containment();
        FogOfWar fog = new FogOfWar(terrain);
        Scene scene = dress(new Scene(display, Art.TILE));

        // @start region=build
        Lights lights = new Lights(terrain);
        lights.set(TerrainType.WATER, new Light(0x0E2830, 4)); // a glowing pool
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles, containment, fog)
                .service(lights) // a scene draws it
                .with(new SightSystem())
                .with(scene)
                .build();
        // @end
        int miner = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 3, 5);
        fog.addViewer(miner, 20);
        int chest = tiles.spawn(Prefab.EMPTY, Kinds.OBJECT, 2, 2);

        // @start region=torch
        Prefab torch = new Light(0xFFD090, 6).withFlicker(20).addTo(Prefab.EMPTY);
        containment.put(world.spawn(torch), miner); // it shines from the miner's hand
        lights.setNeedsLight(miner, 1); // beyond one tile, the miner sees only what is lit
        // @end
        lights.set(tiles.spawn(Prefab.EMPTY, Kinds.custom(0), 24, 10), new Light(0xD060E0, 4));

        for (int x = 3; x <= 13; x++) {
            tiles.move(miner, x, 5);
            world.process();
        }
        System.out.println("The miner stands in light " + lights.level(13, 5) + ", and the floor at 20,6 has "
                + lights.level(20, 6) + ".");
        System.out.println(
                "Sees that floor: " + fog.isVisible(20, 6) + ". Sees the pool: " + fog.isVisible(26, 3) + ".");

        // @start region=memory
        terrain.set(3, 7, TerrainType.OPEN_DOOR); // out of sight, a thief opens the door
        world.delete(chest); // and takes the chest
        world.process();
        TerrainType door = fog.explored().terrainAt(3, 7); // still closed
        boolean chestIsShown = fog.objects().tiles().contains(2, 2); // still there
        // @end
        System.out.println("Remembers a " + door.name() + ", and the chest: " + chestIsShown + ".");
        Art.photograph(world, 1, "light.png");
    }

    private static Scene dress(Scene scene) {
        Sheet art = Art.addTo(scene.art());
        int floor = scene.art().add(flagstone());
        int door = scene.art().add(Image.filled(Art.TILE, Art.TILE, 0xFFC08040));
        scene.ground((type, x, y) -> type.walkable()
                ? floor
                : type.equals(TerrainType.CLOSED_DOOR)
                        ? door
                        : art.get(type.equals(TerrainType.WATER) ? Art.WATER : Art.WALL));
        scene.layer(Kinds.OBJECT, art.get(Art.CHEST)).remembered();
        scene.layer(Kinds.custom(0), art.get(Art.VASE)).remembered();
        scene.layer(Kinds.CREATURE, art.get(Art.HERO)).glide(0);
        return scene;
    }

    /** Pale stone shows the colour of light best. */
    private static Image flagstone() {
        Image stone = Image.filled(Art.TILE, Art.TILE, 0xFFD8D4CC);
        for (int i = 0; i < Art.TILE; i++) {
            stone.set(i, Art.TILE - 1, 0xFFB8B4AE);
            stone.set(Art.TILE - 1, i, 0xFFB8B4AE);
        }
        return stone;
    }
}

/* Prints:
The miner stands in light 255, and the floor at 20,6 has 0.
Sees that floor: false. Sees the pool: true.
Remembers a closed door, and the chest: true.
Wrote target/light.png
*/
