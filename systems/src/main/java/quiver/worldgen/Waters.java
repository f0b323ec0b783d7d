package quiver.worldgen;

import java.util.EnumSet;

/**
 * Paints streams and pools, with banks. A stream is a smooth curve pushed about by noise. The push depends only on the
 * place, so curves that meet before it still meet after it.
 */
final class Waters {
    private static final float BANK_WIDTH = 1.3f;
    private static final float STEPS_PER_TILE = 1.5f;
    private static final float RAGGEDNESS = 0.9f;
    private static final float SWAY_PER_WAVELENGTH = 0.45f;

    private final Plan plan;
    private final Ground bank;
    private final EnumSet<Ground> underBank;
    private final float sway;
    private final Noise swayX;
    private final Noise swayY;

    /**
     * @param bendLength about how many tiles a stream goes from one bend to the next
     * @param underBank the grounds that turn into bank beside water
     */
    Waters(Plan plan, float bendLength, Ground bank, EnumSet<Ground> underBank) {
        this.plan = plan;
        this.bank = bank;
        this.underBank = underBank;
        sway = bendLength * SWAY_PER_WAVELENGTH;
        swayX = new Noise(bendLength, 2, 0.4, 0);
        swayY = new Noise(bendLength, 2, 0.4, 0);
    }

    void reseed(LevelRandom random) {
        swayX.reseed(random.bits());
        swayY.reseed(random.bits());
    }

    /** Where the noise pushes a point to. */
    float pushedX(float x, float y) {
        return x + sway * swayX.at(x, y);
    }

    float pushedY(float x, float y) {
        return y + sway * swayY.at(x, y);
    }

    /** Paints a quadratic curve from one point to another, drawn towards a third, whose half-width changes evenly. */
    void stream(
            float fromX, float fromY, float viaX, float viaY, float toX, float toY, float fromRadius, float toRadius) {
        float longerLeg = Math.max(length(viaX - fromX, viaY - fromY), length(toX - viaX, toY - viaY));
        int steps = (int) (2 * longerLeg * STEPS_PER_TILE) + 1;
        for (int step = 0; step <= steps; step++) {
            float t = (float) step / steps;
            float x = along(fromX, viaX, toX, t);
            float y = along(fromY, viaY, toY, t);
            paint(pushedX(x, y), pushedY(x, y), fromRadius + (toRadius - fromRadius) * t, 0);
        }
    }

    /** Paints a ragged pool where a stream through this point would pass. */
    void pool(float x, float y, float radius) {
        paint(pushedX(x, y), pushedY(x, y), radius, RAGGEDNESS);
    }

    private static float along(float from, float via, float to, float t) {
        return (1 - t) * (1 - t) * from + 2 * t * (1 - t) * via + t * t * to;
    }

    private void paint(float centreX, float centreY, float radius, float raggedness) {
        float reach = radius * (1 + raggedness) + BANK_WIDTH;
        int right = Math.min((int) (centreX + reach), plan.width - 1);
        int bottom = Math.min((int) (centreY + reach), plan.height - 1);
        for (int y = Math.max((int) (centreY - reach), 0); y <= bottom; y++) {
            for (int x = Math.max((int) (centreX - reach), 0); x <= right; x++) {
                float shore = raggedness == 0 ? radius : radius * (1 + raggedness * swayX.at(2 * y, 2 * x));
                float squared = (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY);
                if (squared <= shore * shore) {
                    plan.set(x, y, Ground.WATER);
                } else if (squared <= (shore + BANK_WIDTH) * (shore + BANK_WIDTH)
                        && underBank.contains(plan.get(x, y))) {
                    plan.set(x, y, bank);
                }
            }
        }
    }

    private static float length(float dx, float dy) {
        return (float) Math.sqrt(dx * dx + dy * dy);
    }
}
