package quiver.particles;

import com.artemis.annotations.SkipWire;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.actions.ActionQueue;
import quiver.tiles.Terrain;
import quiver.world.Clock;
import quiver.world.QuiverSystem;
import quiver.world.Restart;

/**
 * A pool of shards, sparks and smoke. Positions are in tiles: tile x,y is the square from x,y to x+1,y+1.
 *
 * <pre>{@code
 * ParticleSystem particles = new ParticleSystem(sprites, 16, 4096);
 * QuiverWorld world = QuiverWorld.builder().service(terrain).with(actions, particles).build();
 * particles.shatter(ParticleStyle.DEBRIS, VASE, 10.5f, 4.5f, 2, 0);
 * }</pre>
 *
 * <p>If the world has a {@link Terrain}, particles bounce off its opaque tiles. If it has an {@link ActionQueue}, they
 * follow its pause and time scale. They are cosmetic: nothing here changes the state hash or the game's future.
 *
 * <p>A step costs time in proportion to the living particles. Memory is 86 bytes a particle, taken at the start, and
 * nothing allocates afterwards. A full pool drops its oldest. Emitting and stepping move rows, so do neither while
 * reading.
 *
 * <p>Each shard of a broken sprite is shrunk to its opaque pixels, takes a half to all of the impact, and scatters
 * partly away from the sprite's centre. Each touch of the ground leaves 0.6 of a particle's speed and spin, and it lies
 * still once its hops are shorter than 40 ms. Its centre bounces off opaque tiles and the map's edge at any altitude,
 * but one that starts inside a wall can leave it. Bounces happen at their exact times, so a path does not depend on the
 * length of the step.
 *
 * <p>Each particle knows how long it can coast before it meets the ground, the edge of its tile or its end. So a step
 * is a few vectorised loops, and only those that met something are handled singly. A pool holds up to 4,194,304
 * particles.
 */
@SuppressWarnings("NullAway.Init")
public final class ParticleSystem extends QuiverSystem {
    public static final int MAX_CAPACITY = 1 << 22;

    private final SpritePixels sprites;
    private final float tilesPerPixel;
    private final Pool pool;

    @SkipWire
    private @Nullable ActionQueue actions;

    private @Nullable ParticleEmitter emitter;
    private Motion motion;
    private long frameSeen;

    /**
     * Makes an empty pool.
     *
     * @param pixelsPerTile how many of a sprite's pixels span a tile
     * @param capacity the most particles that live at once
     */
    public ParticleSystem(SpritePixels sprites, int pixelsPerTile, int capacity) {
        if (pixelsPerTile < 1) {
            throw new IllegalArgumentException("A tile must span at least 1 pixel, not " + pixelsPerTile + ".");
        }
        if (capacity < 1 || capacity > MAX_CAPACITY) {
            throw new IllegalArgumentException(
                    "A pool holds from 1 to " + MAX_CAPACITY + " particles, not " + capacity + ".");
        }
        this.sprites = sprites;
        tilesPerPixel = 1f / pixelsPerTile;
        pool = new Pool(capacity);
    }

    /** Breaks an upright sprite that is centred on x,y. The impact is a velocity in tiles a second. */
    public void shatter(ParticleStyle style, int sprite, float x, float y, float impactX, float impactY) {
        shatter(style, sprite, x, y, 0, 0, impactX, impactY);
    }

    /**
     * Breaks a sprite into shards of its own pixels, which until the next frame together draw exactly that sprite.
     *
     * @param angle by which the sprite is turned, after flipping, as {@link Particle#angle}
     * @param flips 0, or any of {@link Particle#FLIP_X} and {@link Particle#FLIP_Y}
     */
    public void shatter(
            ParticleStyle style, int sprite, float x, float y, float angle, int flips, float impactX, float impactY) {
        begin(style, sprite, x, y, impactX, impactY).shatter(angle, flips);
    }

    /** Throws copies of a whole sprite from one point in all directions, carried along by the impact. */
    public void burst(ParticleStyle style, int sprite, int count, float x, float y, float impactX, float impactY) {
        begin(style, sprite, x, y, impactX, impactY).burst(count);
    }

    /** Scatters copies of a whole sprite along a stretch. Call it whenever the thing that leaves the trail has moved. */
    public void trail(ParticleStyle style, int sprite, float perTile, float fromX, float fromY, float toX, float toY) {
        begin(style, sprite, fromX, fromY, 0, 0).trail(fromX, fromY, toX, toY, perTile);
    }

    public void clear() {
        pool.clear();
    }

    public int capacity() {
        return pool.capacity();
    }

    /** The living particles are the rows from 0 up to this. */
    public int count() {
        return pool.count();
    }

    /** No particle reaches further than this from its centre, in tiles. */
    public float largestRadius() {
        return pool.largestRadius;
    }

    /**
     * The first row from this one on whose centre, as it is drawn, may lie in a rectangle before the next step; or
     * {@link #count}. Skipping a particle costs a fraction of reading it.
     */
    public int nextWithin(int row, float left, float top, float right, float bottom) {
        float step = pool.greatestSpeed * stepSeconds();
        return pool.nextWithin(row, left - step, top - step, right + step, bottom + step);
    }

    /**
     * Describes a particle for drawing.
     *
     * @param stepFraction how far to look into the next step, from 0 to 1, as by {@link Clock#stepFraction}. It never
     *     looks past a bounce.
     */
    public void read(int row, float stepFraction, Particle into) {
        Objects.checkIndex(row, pool.count());
        float ahead = Math.min(stepFraction * stepSeconds(), pool.coastTime[row]);
        into.x = pool.tileX[row] + (pool.x[row] + pool.dx[row] * ahead);
        into.y = pool.tileY[row] + (pool.y[row] + pool.dy[row] * ahead);
        into.altitude = Math.max(0, pool.altitude[row] + Motion.rise(pool.climb[row], pool.gravity[row], ahead));
        into.angle = pool.angle[row] + pool.spin[row] * ahead;
        into.opacity = pool.opacity[row];
        into.tint = pool.style[row].tint;
        into.tilesPerPixel = pool.style[row].size * tilesPerPixel;
        into.flips = pool.flips[row];
        into.sprite = pool.sprite[row];
        long cut = pool.cut[row];
        into.left = Cut.left(cut);
        into.top = Cut.top(cut);
        into.width = Cut.width(cut);
        into.height = Cut.height(cut);
    }

    @Override
    protected void initialize() {
        actions = world.getSystem(ActionQueue.class);
        motion = new Motion(pool, world.hasService(Terrain.class) ? world.service(Terrain.class) : null);
        emitter = new ParticleEmitter(pool, motion, sprites, tilesPerPixel);
        getWorld().events(Restart.class).subscribe(restart -> clear());
    }

    @Override
    protected void processSystem() {
        noticeFrame();
        float seconds = stepSeconds();
        if (seconds > 0) {
            motion.advance(seconds);
        }
    }

    private float stepSeconds() {
        if (actions == null) {
            return world.delta;
        }
        return actions.isPaused() ? 0 : (float) (world.delta * actions.timeScale());
    }

    private ParticleEmitter begin(ParticleStyle style, int sprite, float x, float y, float impactX, float impactY) {
        checkHasWorld();
        world.workers().guard().checkNotParallel("emit particles");
        if (emitter == null) {
            throw new IllegalStateException("Emit particles once the world is built, not while it initialises.");
        }
        noticeFrame();
        emitter.begin(style, sprite, x, y, impactX, impactY);
        return emitter;
    }

    // Particles do not move in the frame of their birth, whichever side of this system the emitting one is on.
    private void noticeFrame() {
        long frame = getWorld().clock().frames();
        if (frame != frameSeen) {
            frameSeen = frame;
            pool.startFrame();
        }
    }

    private void checkHasWorld() {
        if (world == null) {
            throw new IllegalStateException("Add this ParticleSystem to a world first, with WorldBuilder.with().");
        }
    }
}
