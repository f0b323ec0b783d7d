package quiver.schema;

import com.artemis.PooledComponent;

/**
 * The marker of a table that the tile index or a system keeps. Aspects and mappers may ask for it. Only its owner gives
 * and takes it, so adding or removing it through Artemis is refused.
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
