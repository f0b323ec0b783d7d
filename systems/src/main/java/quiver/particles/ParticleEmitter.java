package quiver.particles;

import java.util.Objects;
import quiver.random.RandomStream;

/** Gives new particles their look, place and motion. Each call of the system is one {@link #begin} and some adds. */
final class ParticleEmitter {
    private static final float FARTHEST = 1_000_000;

    private final Pool pool;
    private final Motion motion;
    private final SpritePixels pixels;
    private final float tilesPerPixel;
    private final RandomStream random;
    private final Cutter cutter;

    private ParticleStyle style = ParticleStyle.DEBRIS;
    private int sprite;
    private int width;
    private int height;
    private int flips;
    private int tileX;
    private int tileY;
    private float originX;
    private float originY;
    private float impactX;
    private float impactY;
    private float angle;
    private float cos;
    private float sin;
    private float headingX;
    private float headingY;

    ParticleEmitter(Pool pool, Motion motion, SpritePixels pixels, float tilesPerPixel) {
        this.pool = pool;
        this.motion = motion;
        this.pixels = pixels;
        this.tilesPerPixel = tilesPerPixel;
        random = new RandomStream(0, "particles");
        cutter = new Cutter(pixels, random, this::addShard);
    }

    void begin(ParticleStyle style, int sprite, float x, float y, float impactX, float impactY) {
        this.style = Objects.requireNonNull(style, "style");
        this.sprite = sprite;
        this.impactX = ParticleStyle.within("impact", impactX, -ParticleStyle.LIMIT, ParticleStyle.LIMIT);
        this.impactY = ParticleStyle.within("impact", impactY, -ParticleStyle.LIMIT, ParticleStyle.LIMIT);
        width = pixels.width(sprite);
        height = pixels.height(sprite);
        ParticleStyle.within("width in pixels", width, 0, SpritePixels.MAX_SIDE);
        ParticleStyle.within("height in pixels", height, 0, SpritePixels.MAX_SIDE);
        flips = 0;
        moveTo(x, y);
        float radius = (width + height) / 2f * style.size * tilesPerPixel;
        pool.expect(radius, style.greatestSpeed() + Math.abs(impactX) + Math.abs(impactY));
    }

    void shatter(float angle, int flips) {
        ParticleStyle.within("flips", flips, 0, Particle.FLIP_X | Particle.FLIP_Y);
        this.angle = ParticleStyle.within("angle", angle, -FARTHEST, FARTHEST);
        this.flips = flips;
        cos = (float) Math.cos(angle);
        sin = (float) Math.sin(angle);
        cutter.cut(sprite, width, height, style.piecesAcross);
    }

    void burst(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("A burst must have 0 or more particles, not " + count + ".");
        }
        for (int left = Math.min(count, pool.capacity()); left > 0; left--) {
            addWhole();
        }
    }

    void trail(float fromX, float fromY, float toX, float toY, float perTile) {
        float dx = checkPosition(toX) - fromX;
        float dy = checkPosition(toY) - fromY;
        double wanted = Math.sqrt(dx * dx + dy * dy) * ParticleStyle.within("density", perTile, 0, ParticleStyle.LIMIT);
        // Rounding at random keeps the density right when each frame's stretch is worth less than one particle.
        int count = (int) Math.min(wanted + random.nextFloat(), pool.capacity());
        for (int i = 0; i < count; i++) {
            float share = (i + random.nextFloat()) / count;
            moveTo(fromX + dx * share, fromY + dy * share);
            addWhole();
        }
    }

    private void moveTo(float x, float y) {
        tileX = (int) Math.floor(checkPosition(x));
        tileY = (int) Math.floor(checkPosition(y));
        originX = x - tileX;
        originY = y - tileY;
    }

    private static float checkPosition(float position) {
        return ParticleStyle.within("position", position, -FARTHEST, FARTHEST);
    }

    private void addWhole() {
        pickHeading();
        angle = style.spin == 0 ? 0 : between(0, 2 * (float) Math.PI);
        add(Cut.of(0, 0, width, height), 0, 0);
    }

    private void addShard(long cut) {
        float scale = style.size * tilesPerPixel;
        float right = (Cut.left(cut) + (Cut.width(cut) - width) / 2f) * scale * mirror(Particle.FLIP_X);
        float down = (Cut.top(cut) + (Cut.height(cut) - height) / 2f) * scale * mirror(Particle.FLIP_Y);
        float offsetX = right * cos - down * sin;
        float offsetY = right * sin + down * cos;
        float distance = (float) Math.sqrt(right * right + down * down);
        pickHeading();
        if (distance > 0) {
            // Half away from the centre and half at random, or a long sprite would only stretch.
            headingX = (headingX + offsetX / distance) / 2;
            headingY = (headingY + offsetY / distance) / 2;
        }
        add(cut, offsetX, offsetY);
    }

    private int mirror(int flip) {
        return (flips & flip) == 0 ? 1 : -1;
    }

    private void add(long cut, float offsetX, float offsetY) {
        int row = pool.add();
        pool.style[row] = style;
        pool.sprite[row] = sprite;
        pool.cut[row] = cut;
        pool.flips[row] = (byte) flips;
        pool.tileX[row] = tileX;
        pool.tileY[row] = tileY;
        pool.x[row] = originX + offsetX;
        pool.y[row] = originY + offsetY;
        pool.altitude[row] = 0;
        pool.angle[row] = angle;
        pool.opacity[row] = 1;

        float speed = between(style.minSpeed, style.maxSpeed);
        float shareOfImpact = between(0.5f, 1);
        pool.dx[row] = headingX * speed + impactX * shareOfImpact;
        pool.dy[row] = headingY * speed + impactY * shareOfImpact;
        pool.climb[row] = between(style.minLift, style.maxLift);
        pool.gravity[row] = style.gravity;
        pool.spin[row] = between(-style.spin, style.spin);
        pool.life[row] = between(style.minLife, style.maxLife);
        pool.fadeRate[row] = 1 / Math.min(style.fade, pool.life[row]);
        motion.launch(row);
    }

    // A point in the unit disc gives an even direction without trigonometry.
    private void pickHeading() {
        float squared;
        do {
            headingX = between(-1, 1);
            headingY = between(-1, 1);
            squared = headingX * headingX + headingY * headingY;
        } while (squared > 1 || squared == 0);
        float scale = 1 / (float) Math.sqrt(squared);
        headingX *= scale;
        headingY *= scale;
    }

    private float between(float min, float max) {
        return min + (max - min) * random.nextFloat();
    }
}
