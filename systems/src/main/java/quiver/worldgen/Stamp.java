package quiver.worldgen;

import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.prefabs.SpawnPoint;
import quiver.tiles.Tile;

/** Where a vault was stamped, or why it was not. Immutable. Asking where of one that was not placed is an error. */
public final class Stamp {
    /** With any outcome but {@link #PLACED}, the level is as it was. A search reports the site that came nearest. */
    public enum Outcome {
        PLACED("the vault was placed"),
        NO_ROOM("the vault does not fit on the tiles that it may cover"),
        UNREACHABLE("a doorway or a part of the vault would not be connected to the level"),
        CUTS_LEVEL("the vault would cut one part of the level off from another"),
        SEALED(
                "the vault's own walls shut some of its ground in. Draw a door, or tell the Placer which types can be passed");

        private final String meaning;

        Outcome(String meaning) {
            this.meaning = meaning;
        }
    }

    private record Placed(OrientedVault oriented, Room room) {
        Vault vault() {
            return oriented.source;
        }
    }

    private final Outcome outcome;
    private final @Nullable Placed placed;

    Stamp(Outcome failure) {
        outcome = failure;
        placed = null;
    }

    Stamp(OrientedVault vault, Room room) {
        outcome = Outcome.PLACED;
        placed = new Placed(vault, room);
    }

    public Outcome outcome() {
        return outcome;
    }

    public boolean isPlaced() {
        return placed != null;
    }

    /** The rectangle around the vault in the level, walls included. Its doors are the gaps in the vault's outer wall. */
    public Room room() {
        return placed().room;
    }

    public Orientation orientation() {
        return placed().oriented.orientation;
    }

    /** The vault's things at their tiles in the level, in the order of its map. There are none if it was not placed. */
    public List<SpawnPoint> spawnPoints() {
        return placed == null
                ? List.of()
                : placed.vault().things.stream().map(this::inLevel).toList();
    }

    /** The {@link Tile} of the level on which the vault marks a start, or {@link Tile#NONE}. */
    public int start() {
        int start = placed().vault().start;
        return start == Tile.NONE ? start : tileOf(Tile.x(start), Tile.y(start));
    }

    /**
     * The {@link Tile} of the level to which a tile of the vault's map went, such as that of a Tiled object. It is
     * {@link Tile#NONE} if nothing is drawn there.
     */
    public int tileOf(int mapX, int mapY) {
        if (!placed().vault().isDrawn(mapX, mapY)) {
            return Tile.NONE;
        }
        int tile = placed().vault().tileOf(mapX, mapY, orientation());
        return Tile.of(room().x() + Tile.x(tile), room().y() + Tile.y(tile));
    }

    /** Whether a tile of the level is part of the vault. None is if it was not placed. */
    public boolean covers(int x, int y) {
        return placed != null && placed.oriented.isDrawn(x - room().x(), y - room().y());
    }

    @Override
    public String toString() {
        String where = placed == null ? "" : " at " + room().x() + "," + room().y() + ", " + orientation();
        return outcome + ": " + outcome.meaning + where + ".";
    }

    SpawnPoint inLevel(Vault.Thing thing) {
        SpawnPoint point = thing.point();
        int corner = tileOf(point.x(), point.y());
        int opposite = tileOf(point.x() + thing.size() - 1, point.y() + thing.size() - 1);
        return new SpawnPoint(
                point.name(), Math.min(Tile.x(corner), Tile.x(opposite)), Math.min(Tile.y(corner), Tile.y(opposite)));
    }

    private Placed placed() {
        if (placed == null) {
            throw new IllegalStateException("Check isPlaced() first. The outcome was " + this);
        }
        return placed;
    }
}
