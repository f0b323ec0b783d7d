package quiver.index;

import quiver.tiles.Tile;

/** Chooses where each member of a {@link Crowd} goes. Several threads may call it at once, for members far apart. */
@FunctionalInterface
public interface StepRule {
    /**
     * Returns the {@link Tile} that the entity at x,y moves to, at most {@link Crowd#LONGEST_STEP} columns and rows
     * away, or {@link Tile#NONE} to stay. It may write the entity's own data, read what no step changes, and query the
     * tiles within {@link Crowd#FARTHEST_LOOK} of x,y. A query that reaches farther, as through
     * a longer view, is refused. A far member that steps at the same time is reported on the tile where it began.
     */
    int step(int entity, int x, int y);
}
