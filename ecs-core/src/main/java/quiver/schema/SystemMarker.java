package quiver.schema;

import com.artemis.PooledComponent;

/**
 * The marker of a table that the tile index or a system keeps. Aspects and mappers may ask for it. Only its owner gives
 * and takes it, so adding or removing it through Artemis is refused.
 *
 * <p>A marker costs nothing until an aspect or a mapper asks for it. From then on, gaining or losing it costs what a
 * component does in Artemis. A step from one tile to another changes no marker. A transmuter that is refused may
 * already have changed its other components. An entity loses these markers as it despawns, before a subscription's
 * {@code removed} hears of it.
 */
public abstract class SystemMarker extends PooledComponent {
    private final String advice;

    /** @param advice a sentence that says how to give and take the marker */
    protected SystemMarker(String advice) {
        this.advice = advice;
    }

    /** Says how to give and take the marker. */
    public final String advice() {
        return advice;
    }

    @Override
    protected final void reset() {}
}
