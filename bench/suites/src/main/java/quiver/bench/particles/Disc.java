package quiver.bench.particles;

import quiver.particles.SpritePixels;

/** Every sprite is a disc of 16 pixels across. */
final class Disc implements SpritePixels {
    static final int SIZE = 16;

    @Override
    public int width(int sprite) {
        return SIZE;
    }

    @Override
    public int height(int sprite) {
        return SIZE;
    }

    @Override
    public boolean isOpaque(int sprite, int x, int y) {
        int dx = 2 * x + 1 - SIZE;
        int dy = 2 * y + 1 - SIZE;
        return dx * dx + dy * dy <= SIZE * SIZE;
    }
}
