package quiver.bench.particles;

import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Array;

/**
 * libGDX's emitter on its cheapest path that does the work: headings are fixed at birth, and scale, tint, wind and
 * gravity are off. It refills itself, by its least count.
 */
final class GdxSwarm extends ParticleEmitter implements Swarm {
    private static final float MEAN_LIFE = (MIN_LIFE + MAX_LIFE) / 2;
    private static final float MILLIS = 1000;

    GdxSwarm(int size) {
        MathUtils.random.setSeed(1);
        Sprite sprite = new Sprite();
        sprite.setSize(1, 1);
        setMaxParticleCount(size);
        setSprites(Array.with(sprite));
        setMinParticleCount(size);
        setContinuous(true);
        getDuration().setLow(1_000_000);
        getXScale().setHigh(1);

        getLife().setHigh(MIN_LIFE * MILLIS, MAX_LIFE * MILLIS);
        ((IndependentScaledNumericValue) getLife()).setIndependent(true);
        getVelocity().setActive(true);
        getVelocity().setHigh(MIN_SPEED, MAX_SPEED);
        getAngle().setActive(true);
        getAngle().setHigh(0, 360);

        // Its curves run over a particle's life rather than over seconds, so these match on average.
        float wholeTurn = MAX_SPIN * MEAN_LIFE * MathUtils.radiansToDegrees;
        getRotation().setActive(true);
        getRotation().setLow(-180, 180);
        getRotation().setRelative(true);
        getRotation().setHigh(-wholeTurn, wholeTurn);
        getRotation().setTimeline(new float[] {0, 1});
        getRotation().setScaling(new float[] {0, 1});
        getTransparency().setHigh(1);
        getTransparency().setTimeline(new float[] {0, 1 - FADE / MEAN_LIFE, 1});
        getTransparency().setScaling(new float[] {1, 1, 0});
        start();
    }

    @Override
    public int frame() {
        update(1 / 60f);
        return getActiveCount();
    }

    /** Includes the few that died in the last frame, since the emitter does not say which they are. */
    @Override
    public void forEach(Visitor visitor) {
        for (Sprite it : getParticles()) {
            double distance = Math.hypot(it.getX() + it.getWidth() / 2, it.getY() + it.getHeight() / 2);
            visitor.visit(distance, Math.toRadians(it.getRotation()), it.getColor().a);
        }
    }
}
