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
import quiver.render.scene.FollowCamera;
import quiver.render.scene.MouseCamera;
import quiver.render.scene.RenderSystem;
import quiver.world.RunsAfter;

/**
 * Draws the world's {@link ParticleSystem}, which must take its sprites from the canvas's atlas by {@link AtlasPixels}.
 * Add it after the sprites and before the fog. If there is a {@link FogRenderer}, particles over tiles that are out of
 * sight are left out.
 *
 * <p>A picture costs a glance at each particle's position, and one sprite for each that is on the screen, all in one
 * batch. Nothing allocates.
 *
 * <p>A sprite with flip bits breaks as it is shown. The shards of an animation go on playing, so pass
 * {@code atlas.frame(sprite, millis)} to break the frame that is showing. On square tiles at a whole zoom, new shards
 * give the sprite's exact pixels under every flip and quarter turn. Otherwise a few pixels on an edge can differ,
 * because OpenGL rounds the corners of each shard.
 */
@SkipWire
@SuppressWarnings("NullAway.Init")
@RunsAfter({FollowCamera.class, MouseCamera.class})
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
        float reach = particles.largestRadius() * Math.max(1, aspect);
        float left = camera.minTileX() - reach;
        float top = camera.minTileY() - reach;
        float right = camera.maxTileX() + 1 + reach;
        float bottom = camera.maxTileY() + 1 + reach;
        for (int row = particles.nextWithin(0, left, top, right, bottom);
                row < particles.count();
                row = particles.nextWithin(row + 1, left, top, right, bottom)) {
            particles.read(row, stepFraction, particle);
            if (isInSight()) {
                float width = particle.width * particle.tilesPerPixel;
                float height = particle.height * particle.tilesPerPixel * aspect;
                drawParticle(
                        canvas.world(),
                        particle.x - width / 2,
                        particle.y - particle.altitude - height / 2,
                        width,
                        height);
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
