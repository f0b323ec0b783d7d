package quiver.lessons;

import quiver.areas.AmountLayer;
import quiver.areas.Areas;
import quiver.index.Hits;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.maps.MapFiles;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;
import quiver.render.scene.Scene;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;
import quiver.tiles.TileSet;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** A mage aims a cone of flame and throws a flask of gas, in both looks. Then a meadow burns. It needs OpenGL. */
public final class Lesson36Areas {
    private static final int ORANGE = 0xFFFF9030, PURPLE = 0xE0B050E0, GOLD = 0xFFFFD75A, GREEN = 0xFF6EDC64;
    private static final String HALL = """
            ####################
            #..........#.......#
            #..........#.......#
            #.....#............#
            #..........#.......#
            #..........#.......#
            #..........#.......#
            #..........#.......#
            ####################
            """;

    private Lesson36Areas() {}

    public static void main(String[] args) {
        try (Display display = Display.offscreen(640, 288)) {
            castSpells(new Scene(display, Art.TILE));
        }
        burnMeadow();
    }

    private static void castSpells(Scene scene) {
        Terrain terrain = MapFiles.parse(HALL).terrain();
        TileIndex tiles = new TileIndex(terrain);
        SightSystem sight = new SightSystem();
        dress(scene);

        // @start region=gas
        AmountLayer gas = new AmountLayer(terrain).spread(80).decay(2, 1); // loses 2% and 1 in each step
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, tiles, gas) // saved with the world
                .with(sight)
                .with(scene)
                .build();
        gas.dimSight(sight.opacity(), 100); // each 100 shortens sight by a tile
        scene.tint((x, y) -> Colours.faded(PURPLE, gas.get(x, y) / 300f));
        // @end
        int mage = tiles.spawn(Prefab.EMPTY, Kinds.custom(0), 2, 3);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 6, 5);
        tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 7, 3); // behind the pillar
        int lurker = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 18, 3);
        sight.add(lurker, 12);

        // @start region=aim
        Areas areas = new Areas(terrain);
        TileSet area = new TileSet();
        scene.highlight(area, ORANGE); // shows whatever the set holds

        areas.cone(2, 3, /* towards */ 8, 4, /* radius= */ 6, /* degrees= */ 60, area);
        try (Hits hits = tiles.in(area, Kinds.CREATURE)) {
            while (hits.next()) System.out.println("The flames would hit " + hits.entity() + ".");
        }
        // @end

        System.out.println("The lurker sees the door: " + sight.sees(lurker, 11, 3) + ".");
        int landing = areas.impact(13, 7, 13, 3, 8);
        gas.add(areas.ball(Tile.x(landing), Tile.y(landing), 1, new TileSet()), 2000);
        for (int turn = 0; turn < 8; turn++) gas.step();
        System.out.println("The door has " + gas.get(11, 3) + " gas, and the mage's tile "
                + gas.get(tiles.x(mage), tiles.y(mage)) + ".");
        System.out.println("The lurker sees the door: " + sight.sees(lurker, 11, 3) + ".");

        Art.photograph(world, 1, "areas.png");
        scene.glyphs().toggle();
        Art.photograph(world, 1, "area-glyphs.png");
    }

    /** Fire is a layer that only fuel lets in. The game feeds each burning tile until it is burnt out. */
    private static void burnMeadow() {
        Terrain meadow = new Terrain(20, 9, TerrainType.GRASS);
        for (int y = 0; y < meadow.height(); y++) meadow.set(12, y, TerrainType.WATER);
        AmountLayer fire = new AmountLayer(meadow).through(TerrainType.GRASS::equals);
        TileSet burning = new TileSet();
        fire.set(3, 4, 200);
        int turns = 0;
        for (; !fire.tiles(20, burning).isEmpty(); turns++) {
            burning.forEach((x, y) -> {
                fire.add(x, y, 100);
                if (fire.get(x, y) >= 500) meadow.set(x, y, TerrainType.DIRT);
            });
            fire.step();
        }
        System.out.println(
                "After " + turns + " turns one bank is " + meadow.get(11, 0).name() + ", and the other "
                        + meadow.get(13, 0).name() + ".");
    }

    private static void dress(Scene scene) {
        Sheet art = Art.addTo(scene.art());
        scene.ground((type, x, y) -> art.get(type.walkable() ? Art.GRASS : Art.WALL));
        scene.layer(Kinds.CREATURE, art.get(Art.GOBLIN)).glyph('g', GREEN);
        scene.layer(Kinds.custom(0), art.get(Art.HERO)).glyph('@', GOLD);
    }
}

/* Prints:
The flames would hit 1.
The lurker sees the door: true.
The door has 329 gas, and the mage's tile 0.
The lurker sees the door: false.
Wrote target/areas.png
Wrote target/area-glyphs.png
After 16 turns one bank is dirt, and the other grass.
*/
