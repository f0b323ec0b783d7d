package quiver.lessons;

import quiver.particles.Particle;
import quiver.particles.ParticleStyle;
import quiver.particles.ParticleSystem;
import quiver.render.Canvas;
import quiver.render.TileLayer;
import quiver.render.atlas.Atlas;
import quiver.render.atlas.AtlasBuilder;
import quiver.render.atlas.Sheet;
import quiver.render.display.Display;
import quiver.render.particles.AtlasPixels;
import quiver.render.particles.ParticleRenderer;
import quiver.render.scene.TerrainRenderer;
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
        AtlasBuilder builder = Atlas.builder();
        Sheet sheet = Art.addTo(builder);
        Atlas atlas = builder.build();
        int vase = sheet.get(Art.VASE);
        int speck = sheet.get(Art.SPECK);
        Terrain terrain = new Terrain(8, 4, TerrainType.FLOOR);
        var ground = new TerrainRenderer(TileLayer.of(terrain, (type, x, y) -> sheet.get(Art.GRASS)));
        Canvas canvas = new Canvas(display, atlas, 8);
        canvas.camera().setZoom(6);
        canvas.camera().keepInside(terrain.width(), terrain.height());

        // @start region=emit
        var particles = new ParticleSystem(new AtlasPixels(atlas), 8, 4096); // 8 pixels a tile, room for 4,096
        QuiverWorld world = QuiverWorld.builder()
                .service(terrain, canvas)
                .with(particles, ground, new ParticleRenderer())
                .build();

        particles.shatter(ParticleStyle.DEBRIS, vase, 1.5f, 2.5f, 2, 0); // struck from the west at 2 tiles a second
        particles.burst(ParticleStyle.SPARKS, speck, 12, 6, 2.5f, 0, 0);
        particles.trail(ParticleStyle.SMOKE, speck, 6, 3, 1, 5, 1); // 6 a tile
        // @end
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
