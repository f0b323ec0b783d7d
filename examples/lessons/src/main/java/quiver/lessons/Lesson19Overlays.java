package quiver.lessons;

import quiver.collision.Colliders;
import quiver.collision.Shape;
import quiver.collision.ShapeTemplate;
import quiver.index.Kinds;
import quiver.index.TileIndex;
import quiver.render.atlas.Sheet;
import quiver.render.debug.CollisionOverlay;
import quiver.render.debug.CostOverlay;
import quiver.render.debug.VisibilityOverlay;
import quiver.render.display.Display;
import quiver.render.scene.Scene;
import quiver.sight.FogOfWar;
import quiver.sight.SightSystem;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.Prefab;
import quiver.world.QuiverWorld;

/** Debug views over a game: what each system costs, which tiles came into view, and where the collision shapes are. */
public final class Lesson19Overlays {
    private Lesson19Overlays() {}

    public static void main(String[] args) {
        play(/* debug= */ true);
        // A release keeps the same code, and its world leaves the overlays out.
        play(/* debug= */ false);
    }

    private static void play(boolean debug) {
        try (Display display = Display.offscreen(768, 384)) {
            Terrain terrain = new Terrain(24, 12, TerrainType.FLOOR);
            TileIndex tiles = new TileIndex(terrain);
            FogOfWar fog = new FogOfWar(terrain);
            Colliders colliders = new Colliders();
            colliders.add(ShapeTemplate.of(Shape.circle(0, 0, 1)), 20, 10);
            Scene scene = new Scene(display, Art.TILE);
            Sheet sheet = Art.addTo(scene.art());
            scene.ground((type, x, y) -> sheet.get(Art.GRASS));
            scene.layer(Kinds.CREATURE, sheet.get(Art.HERO));

            // @start region=overlays
            var visibility = new VisibilityOverlay();
            var shapes = new CollisionOverlay(colliders);
            var costs = new CostOverlay();
            QuiverWorld world = QuiverWorld.builder()
                    .debug(debug)
                    .service(terrain, tiles, fog)
                    .with(new SightSystem())
                    .with(scene)
                    .with(visibility, shapes, costs) // after what they lie over
                    .build();
            visibility.follow(fog.party());

            costs.toggle(); // as a key would; or setEnabled
            // @end
            shapes.toggle();
            int hero = tiles.spawn(Prefab.EMPTY, Kinds.CREATURE, 6, 6);
            fog.addViewer(hero, 5);
            world.process();

            visibility.toggle();
            tiles.move(hero, 7, 6);
            System.out.println("The world has " + world.systems().size() + " systems.");
            Art.photograph(world, 10, debug ? "overlays.png" : "release.png");
        }
    }
}

/* Prints:
The world has 11 systems.
Wrote target/overlays.png
The world has 8 systems.
Wrote target/release.png
*/
