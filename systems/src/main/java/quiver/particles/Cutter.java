package quiver.particles;

import quiver.random.RandomStream;

/**
 * Cuts a sprite into rectangles that do not overlap and together hold every opaque pixel. It shrinks a rectangle to
 * what is opaque in it, and splits it at random until it is small enough, so no two breaks are alike and no shard is
 * empty.
 */
final class Cutter {
    /** Called for each shard. */
    interface Shards {
        void add(long cut);
    }

    private final SpritePixels pixels;
    private final RandomStream random;
    private final Shards shards;
    private int sprite;
    private int longestSide;

    Cutter(SpritePixels pixels, RandomStream random, Shards shards) {
        this.pixels = pixels;
        this.random = random;
        this.shards = shards;
    }

    void cut(int sprite, int width, int height, int piecesAcross) {
        this.sprite = sprite;
        longestSide = (Math.max(width, height) + piecesAcross - 1) / piecesAcross;
        shrink(0, 0, width, height);
    }

    // Right and bottom are just outside the rectangle.
    private void shrink(int left, int top, int right, int bottom) {
        while (top < bottom && isClear(left, top, right, top + 1)) {
            top++;
        }
        if (top == bottom) {
            return;
        }
        while (isClear(left, bottom - 1, right, bottom)) {
            bottom--;
        }
        while (isClear(left, top, left + 1, bottom)) {
            left++;
        }
        while (isClear(right - 1, top, right, bottom)) {
            right--;
        }
        split(left, top, right, bottom);
    }

    private void split(int left, int top, int right, int bottom) {
        int width = right - left;
        int height = bottom - top;
        if (Math.max(width, height) <= longestSide) {
            shards.add(Cut.of(left, top, width, height));
        } else if (width >= height) {
            int crack = left + nearTheMiddleOf(width);
            shrink(left, top, crack, bottom);
            shrink(crack, top, right, bottom);
        } else {
            int crack = top + nearTheMiddleOf(height);
            shrink(left, top, right, crack);
            shrink(left, crack, right, bottom);
        }
    }

    private int nearTheMiddleOf(int length) {
        int margin = (length + 1) / 3;
        return random.between(margin, length - margin);
    }

    private boolean isClear(int left, int top, int right, int bottom) {
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                if (pixels.isOpaque(sprite, x, y)) {
                    return false;
                }
            }
        }
        return true;
    }
}
