package quiver.bench.terrain;

/** The time that the game's thread spends on a frame. A software driver's work on vertices is part of it. */
public class Submit extends Scrolling {
    @Override
    protected boolean timesFinishing() {
        return false;
    }
}
