package quiver.particles;

/**
 * How a sort of particle moves and looks. Distances are in tiles and times in seconds. A style is immutable and good in
 * any number of worlds; each {@code with} returns a new one, so make them while loading.
 */
public final class ParticleStyle {
    /** The greatest speed, spin, gravity, life and size. */
    public static final float LIMIT = 1000;

    /** Pieces that are thrown up, tumble, bounce a few times, lie for a second or two and fade. */
    public static final ParticleStyle DEBRIS = new ParticleStyle(new Builder());

    /** Quick, small and soon gone. */
    public static final ParticleStyle SPARKS =
            DEBRIS.withSpeed(1.5f, 4.5f).withLife(0.25f, 0.55f, 0.2f).withSize(0.5f);

    /** Drifts upwards, fading all the while. */
    public static final ParticleStyle SMOKE =
            DEBRIS.withSpeed(0.05f, 0.3f).withToss(0.2f, 0.5f, 0).withSpin(1).withLife(0.5f, 0.9f, 0.9f);

    private static final int WHITE = 0xFFFFFF;
    private static final int MAX_PIECES_ACROSS = 256;
    private static final float SHORTEST_TIME = 0.001f;

    final float minSpeed;
    final float maxSpeed;
    final float minLift;
    final float maxLift;
    final float gravity;
    final float bounce;
    final float spin;
    final float minLife;
    final float maxLife;
    final float fade;
    final float size;
    final int tint;
    final int piecesAcross;
    final boolean stopsAtWalls;

    private ParticleStyle(Builder builder) {
        minSpeed = builder.minSpeed;
        maxSpeed = builder.maxSpeed;
        minLift = builder.minLift;
        maxLift = builder.maxLift;
        gravity = builder.gravity;
        bounce = builder.bounce;
        spin = builder.spin;
        minLife = builder.minLife;
        maxLife = builder.maxLife;
        fade = builder.fade;
        size = builder.size;
        tint = builder.tint;
        piecesAcross = builder.piecesAcross;
        stopsAtWalls = builder.stopsAtWalls;
    }

    /** How fast they scatter along the ground, besides what the impact gives them. */
    public ParticleStyle withSpeed(float min, float max) {
        Builder style = copy();
        style.minSpeed = within("least speed", min, 0, LIMIT);
        style.maxSpeed = within("greatest speed", max, min, LIMIT);
        return new ParticleStyle(style);
    }

    /** How fast they are thrown upwards, and what pulls them back. With no gravity, or less, they never come down. */
    public ParticleStyle withToss(float minLift, float maxLift, float gravity) {
        Builder style = copy();
        style.minLift = within("least lift", minLift, 0, LIMIT);
        style.maxLift = within("greatest lift", maxLift, minLift, LIMIT);
        style.gravity = within("gravity", gravity, -LIMIT, LIMIT);
        return new ParticleStyle(style);
    }

    /** The share of their speed into the ground or a wall with which they come back. */
    public ParticleStyle withBounce(float bounce) {
        Builder style = copy();
        style.bounce = within("bounce", bounce, 0, 1);
        return new ParticleStyle(style);
    }

    /** The fastest that they turn, either way, in radians a second. */
    public ParticleStyle withSpin(float spin) {
        Builder style = copy();
        style.spin = within("spin", spin, 0, LIMIT);
        return new ParticleStyle(style);
    }

    /** How long they last, and over how much of the end of that they fade. All start fully opaque. */
    public ParticleStyle withLife(float min, float max, float fade) {
        Builder style = copy();
        style.minLife = within("shortest life", min, SHORTEST_TIME, LIMIT);
        style.maxLife = within("longest life", max, min, LIMIT);
        style.fade = Math.max(SHORTEST_TIME, within("time to fade", fade, 0, LIMIT));
        return new ParticleStyle(style);
    }

    /** Scales the sprite: 1 is its natural size. */
    public ParticleStyle withSize(float size) {
        Builder style = copy();
        style.size = within("size", size, 1 / LIMIT, LIMIT);
        return new ParticleStyle(style);
    }

    /** Multiplies the sprite's colours by 0xRRGGBB. */
    public ParticleStyle withTint(int rgb) {
        if ((rgb & ~WHITE) != 0) {
            throw new IllegalArgumentException(
                    "A particle's tint must be 0xRRGGBB, with no alpha, not 0x" + Integer.toHexString(rgb) + ".");
        }
        Builder style = copy();
        style.tint = rgb;
        return new ParticleStyle(style);
    }

    /** How finely a sprite breaks: no shard is longer than the sprite's longer side divided by this, rounded up. */
    public ParticleStyle withPiecesAcross(int pieces) {
        within("number of pieces across", pieces, 1, MAX_PIECES_ACROSS);
        Builder style = copy();
        style.piecesAcross = pieces;
        return new ParticleStyle(style);
    }

    /** Lets them ignore the terrain, as rain and magic do. */
    public ParticleStyle throughWalls() {
        Builder style = copy();
        style.stopsAtWalls = false;
        return new ParticleStyle(style);
    }

    /** Along the ground and upwards together. Nothing falls faster than it was thrown, but it can rise ever faster. */
    float greatestSpeed() {
        return maxSpeed + maxLift + Math.max(0, -gravity) * maxLife;
    }

    static float within(String what, float value, float min, float max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    "A particle's " + what + " must be from " + min + " to " + max + ", not " + value + ".");
        }
        return value;
    }

    private Builder copy() {
        Builder copy = new Builder();
        copy.minSpeed = minSpeed;
        copy.maxSpeed = maxSpeed;
        copy.minLift = minLift;
        copy.maxLift = maxLift;
        copy.gravity = gravity;
        copy.bounce = bounce;
        copy.spin = spin;
        copy.minLife = minLife;
        copy.maxLife = maxLife;
        copy.fade = fade;
        copy.size = size;
        copy.tint = tint;
        copy.piecesAcross = piecesAcross;
        copy.stopsAtWalls = stopsAtWalls;
        return copy;
    }

    /** A style being made. It starts as debris. */
    private static final class Builder {
        float minSpeed = 0.8f;
        float maxSpeed = 2.6f;
        float minLift = 2;
        float maxLift = 4.5f;
        float gravity = 20;
        float bounce = 0.45f;
        float spin = 14;
        float minLife = 1.8f;
        float maxLife = 2.8f;
        float fade = 0.6f;
        float size = 1;
        int tint = WHITE;
        int piecesAcross = 3;
        boolean stopsAtWalls = true;
    }
}
