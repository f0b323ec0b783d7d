package quiver.render.particles;

import com.artemis.annotations.SkipWire;
import org.jspecify.annotations.Nullable;
import quiver.particles.Particle;
import quiver.particles.ParticleSystem;
import quiver.render.Batch;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.render.atlas.Sprites;
import quiver.render.scene.FogRenderer;
import quiver.render.scene.RenderSystem;

/**
 * Draws the world's {@link ParticleSystem}, which must take its sprites from the canvas's atlas by {@link AtlasPixels}.
 * Add it after the sprites and before the fog. If there is a {@link FogRenderer}, particles over tiles that are out of
 * sight are left out.
 *
 * <p>A picture costs a look at each particle, and one sprite for each that is on the screen, all in one batch. Nothing
 * allocates.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
public final class ParticleRenderer extends RenderSystem {
    private final Particle particle = new Particle();
    private ParticleSystem particles;
    private AtlasPixels pixels;
    private @Nullable FogRenderer fog;

    @Override
    protected void initialize() {
        particles = world.getSystem(ParticleSystem.class);
        if (particles == null) {
            throw new IllegalArgumentException(
                    "ParticleRenderer has nothing to draw. Add a ParticleSystem too, by with().");
        }
        pixels = new AtlasPixels(canvas().atlas());
        fog = world.getSystem(FogRenderer.class);
    }

    @Override
    protected void draw(Canvas canvas) {
        Camera camera = canvas.camera();
        float aspect = (float) camera.tileWidth() / camera.tileHeight();
        float stepFraction = getWorld().clock().stepFraction();
        int left = camera.minTileX();
        int top = camera.minTileY();
        int right = camera.maxTileX() + 1;
        int bottom = camera.maxTileY() + 1;
        for (int row = 0; row < particles.count(); row++) {
            particles.read(row, stepFraction, particle);
            float width = particle.width * particle.tilesPerPixel;
            float height = particle.height * particle.tilesPerPixel * aspect;
            float x = particle.x;
            float y = particle.y - particle.altitude;
            float reach = (width + height) * Math.max(aspect, 1 / aspect);
            if (x + reach > left && x - reach < right && y + reach > top && y - reach < bottom && isInSight()) {
                drawParticle(canvas.world(), x - width / 2, y - height / 2, width, height);
            }
        }
    }

    private boolean isInSight() {
        return fog == null || fog.isVisible((int) Math.floor(particle.x), (int) Math.floor(particle.y));
    }

    private void drawParticle(Batch batch, float x, float y, float width, float height) {
        int sprite = particle.sprite;
        boolean transposed = AtlasPixels.isTransposed(sprite);
        int flips = ((particle.flips & Particle.FLIP_X) == 0 ? 0 : Sprites.FLIP_X)
                | ((particle.flips & Particle.FLIP_Y) == 0 ? 0 : Sprites.FLIP_Y);
        batch.drawPart(
                sprite ^ flips,
                pixels.storedLeft(sprite, particle.left, particle.top, particle.width, particle.height),
                pixels.storedTop(sprite, particle.left, particle.top, particle.width, particle.height),
                transposed ? particle.height : particle.width,
                transposed ? particle.width : particle.height,
                x,
                y,
                width,
                height,
                particle.angle,
                Colours.faded(Colours.BLACK | particle.tint, particle.opacity));
    }
}
