package quiver.particles;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Sprites of many sizes, from solid to empty, made from their own numbers. */
final class Speckles implements SpritePixels {
    static final int SOLID = 0;
    static final int EMPTY = 1;

    @Override
    public int width(int sprite) {
        return sprite <= EMPTY ? 16 : 1 + sprite * 7 % 40;
    }

    @Override
    public int height(int sprite) {
        return sprite <= EMPTY ? 16 : 1 + sprite * 11 % 29;
    }

    @Override
    public boolean isOpaque(int sprite, int x, int y) {
        Objects.checkIndex(x, width(sprite));
        Objects.checkIndex(y, height(sprite));
        return sprite <= EMPTY
                ? sprite == SOLID
                : HashCommon.murmurHash3(sprite * 9973 + y * 64 + x) % (1 + sprite % 9) == 0;
    }

    static List<Particle> readAll(ParticleSystem particles, float stepFraction) {
        List<Particle> all = new ArrayList<>();
        for (int row = 0; row < particles.count(); row++) {
            all.add(new Particle());
            particles.read(row, stepFraction, all.get(row));
        }
        return all;
    }
}
