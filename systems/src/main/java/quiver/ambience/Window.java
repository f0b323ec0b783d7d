package quiver.ambience;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import quiver.tiles.Terrain;
import quiver.tiles.TerrainType;
import quiver.tiles.Tile;

/** A copy of the square of terrain round the listener, as cells numbered row by row. Off the map it is solid. */
final class Window {
    static final byte SOLID = 0;
    static final byte OPEN = 1;
    static final byte DOOR = 2;

    /** The type index of cells off the map. */
    static final int NO_TYPE = Terrain.MAX_TYPES;

    final int side;
    final int centre;

    /** What each cell does to sound. */
    final byte[] passages;

    /** Each cell's {@link Terrain#paletteIndex}. */
    final short[] types;

    private final Terrain terrain;
    private final int radius;
    private final List<TerrainType> doors = new ArrayList<>(List.of(TerrainType.CLOSED_DOOR));
    private final byte[] passageOfType = new byte[Terrain.MAX_TYPES];
    private int left;
    private int top;

    Window(Terrain terrain, int radius) {
        this.terrain = terrain;
        this.radius = radius;
        side = 2 * radius + 1;
        centre = radius * side + radius;
        passages = new byte[side * side];
        types = new short[side * side];
    }

    void addDoor(TerrainType type) {
        doors.add(type);
    }

    void centreOn(int centreX, int centreY) {
        left = centreX - radius;
        top = centreY - radius;
        for (int index = 0; index < terrain.palette().size(); index++) {
            passageOfType[index] = passageOf(terrain.palette().get(index));
        }
        Arrays.fill(passages, SOLID);
        Arrays.fill(types, (short) NO_TYPE);
        int fromX = Math.max(left, 0);
        int toX = Math.min(left + side, terrain.width());
        for (int y = Math.max(top, 0); y < Math.min(top + side, terrain.height()); y++) {
            int rowStart = (y - top) * side - left;
            for (int x = fromX; x < toX; x++) {
                int type = terrain.paletteIndex(x, y);
                types[rowStart + x] = (short) type;
                passages[rowStart + x] = passageOfType[type];
            }
        }
        // Whatever the listener stands in, it hears what is round it.
        passages[centre] = OPEN;
    }

    boolean contains(int x, int y) {
        return Tile.isOnMap(x - left, y - top, side, side);
    }

    int cell(int x, int y) {
        return (y - top) * side + x - left;
    }

    private byte passageOf(TerrainType type) {
        if (doors.contains(type)) {
            return DOOR;
        }
        return type.carriesSound() ? OPEN : SOLID;
    }
}
