package quiver.bench.sprites;

/** The time that the game's thread spends on a frame, with a software driver's work on vertices. */
public class Submit extends Swarming {
    @Override
    protected boolean timesFinishing() {
        return false;
    }
}
