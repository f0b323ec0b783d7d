package quiver.lessons;

import quiver.index.TileIndex;
import quiver.particles.Particle;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.render.Canvas;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;
import quiver.render.particles.AtlasPixels;
import quiver.render.particles.ParticleRenderer;
import quiver.render.scene.Scene;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.world.QuiverWorld;

/** Sprites that break into shards, sparks and smoke. Particles are no entities, so they never change the game. */
public final class Lesson17Particles {
    private Lesson17Particles() {}

    public static void main(String[] args) {
        try (Display display = Display.offscreen(384, 192)) {
            play(display);
        }
    }

    private static void play(Display display) {
        Scene scene = new Scene(display, 8);
        Sheet sheet = Art.addTo(scene.art());
        int vase = sheet.get(Art.VASE);
        int speck = sheet.get(Art.SPECK);
        Terrain terrain = new Terrain(8, 4, TerrainType.FLOOR);
        scene.ground((type, x, y) -> sheet.get(Art.GRASS));

        // @start region=emit
        var particles = new ParticleSystem(new AtlasPixels(scene), 8, 4096); // 8 pixels a tile, room for 4,096
        scene.overhead(new ParticleRenderer());
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, new TileIndex(terrain))
                .with(particles)
                .with(scene)
                .build();

        particles.shatter(ParticleStyle.DEBRIS, vase, 1.5f, 2.5f, 2, 0); // struck from the west at 2 tiles a second
        particles.burst(ParticleStyle.SPARKS, speck, 12, 6, 2.5f, 0, 0);
        particles.trail(ParticleStyle.SMOKE, speck, 6, 3, 1, 5, 1); // 6 a tile
        // @end
        world.service(Canvas.class).camera().setZoom(6);
        Art.photograph(world, 10, "particles.png");

        // Another renderer would read the pool like this.
        Particle particle = new Particle();
        int shards = 0;
        // @start region=read
        for (int row = 0; row < particles.count(); row++) {
            particles.read(row, world.clock().stepFraction(), particle); // one reused Particle
            if (particle.sprite == vase) shards++;
        }
        // @end
        System.out.println(particles.count() + " particles, of which " + shards + " were the vase.");

        for (int frame = 0; frame < 180; frame++) world.simulate();
        System.out.println(particles.count() + " are left three seconds later.");
    }
}

/* Prints:
Wrote target/particles.png
35 particles, of which 11 were the vase.
0 are left three seconds later.
*/
