package quiver.internal.world;

import quiver.internal.parallel.Guard;

/** What a world is doing: being built, a frame, other work such as a load, or nothing. */
public final class Phase {
    private final Guard guard;
    private boolean built;
    private boolean betweenFrames;
    private boolean rearranging;

    public Phase(Guard guard) {
        this.guard = guard;
    }

    public void finishBuilding() {
        built = true;
        betweenFrames = true;
    }

    /** Keeps frames and other work out until {@link #end}. */
    public void begin(boolean rearranges) {
        checkBetweenFrames();
        guard.openFrame();
        betweenFrames = false;
        rearranging = rearranges;
    }

    public void end() {
        guard.closeFrame();
        betweenFrames = true;
        rearranging = false;
    }

    /** Whether entities are coming and going by a reset, a load or a move. */
    public boolean isRearranging() {
        return rearranging;
    }

    /** Returns what it was before. */
    public boolean setRearranging(boolean rearranging) {
        boolean before = this.rearranging;
        this.rearranging = rearranging;
        return before;
    }

    public boolean isBetweenFrames() {
        return betweenFrames && !rearranging;
    }

    public void checkBetweenFrames() {
        if (!betweenFrames) {
            throw new IllegalStateException("Call this between frames, not from a system or a listener. Leave it to "
                    + (built ? "world.afterFrame()." : "WorldBuilder.onBuilt()."));
        }
    }
}
