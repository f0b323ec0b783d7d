package quiver.worldgen;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import quiver.tiles.Tile;

/**
 * Brick rooms with doors, joined by corridors through the rock, with loops. Large rooms may have pillars or a pool. The
 * level is walled in. Costs are those of any {@link LevelGenerator}, with about 1 byte of memory a tile.
 * It is made of {@link Ground} {@code FLAGSTONES}, {@code FLOOR}, {@code BRICKS}, {@code ROCK}, {@code WATER} and {@code DOOR}.
 */
public final class Rooms extends PlannedLevel {
    // The map is cut in two again and again. Each cut gets gates, and each plot that is left leads its gates to its
    // room, so everything is connected. Cuts and walls lie on even coordinates, and gates and corridors on odd ones,
    // so no corridor runs along a wall and every door has a frame.

    private static final int SMALLEST_PLOT = 8;
    private static final int LARGEST_PLOT = 22;
    private static final int TILES_PER_GATE = 22;
    private static final float JUNCTION_CHANCE = 0.25f;
    private static final float DOOR_CHANCE = 0.8f;
    private static final float PILLAR_CHANCE = 0.3f;
    private static final float POOL_CHANCE = 0.3f;

    /** The top left and the bottom right tile of each room's floor. */
    private final IntArrayList corners;

    // The floor of the room being built, and the tile in it that bent corridors aim for.
    private int left;
    private int top;
    private int right;
    private int bottom;
    private int hubX;
    private int hubY;

    public Rooms(int width, int height) {
        super(width, height, false);
        corners = new IntArrayList(2 * Math.max(width / SMALLEST_PLOT, 1) * Math.max(height / SMALLEST_PLOT, 1));
    }

    @Override
    void draw() {
        corners.clear();
        plan.fill(0, 0, width() - 1, height() - 1, Ground.ROCK);
        divide(0, 0, (width() - 1) / 2 * 2, (height() - 1) / 2 * 2);
    }

    @Override
    List<Room> findRooms() {
        List<Room> rooms = new ArrayList<>();
        for (int i = 0; i < corners.size(); i += 2) {
            rooms.add(roomBetween(corners.getInt(i), corners.getInt(i + 1)));
        }
        return List.copyOf(rooms);
    }

    private Room roomBetween(int first, int last) {
        int west = Tile.x(first) - 1;
        int north = Tile.y(first) - 1;
        int east = Tile.x(last) + 1;
        int south = Tile.y(last) + 1;
        List<Integer> doors = new ArrayList<>();
        for (int y = north; y <= south; y++) {
            for (int x = west; x <= east; x += y == north || y == south ? 1 : east - west) {
                if (isGap(x, y)) {
                    doors.add(Tile.of(x, y));
                }
            }
        }
        return new Room(west + 1, north + 1, east - west - 1, south - north - 1, doors);
    }

    private void divide(int west, int north, int east, int south) {
        if (Math.max(east - west, south - north) <= random.from(2 * SMALLEST_PLOT - 1, LARGEST_PLOT)) {
            build(west, north, east, south);
        } else if (east - west >= south - north) {
            int cut = cutBetween(west, east);
            openGates(cut, north, 0, 1, south - north);
            divide(west, north, cut, south);
            divide(cut, north, east, south);
        } else {
            int cut = cutBetween(north, south);
            openGates(west, cut, 1, 0, east - west);
            divide(west, north, east, cut);
            divide(west, cut, east, south);
        }
    }

    private int cutBetween(int from, int to) {
        int margin = Math.max(SMALLEST_PLOT, (to - from) / 8 * 2);
        return everyOther(from + margin, to - margin);
    }

    /** Puts one gate in each stretch of a cut. */
    private void openGates(int x, int y, int dx, int dy, int length) {
        int gates = length / TILES_PER_GATE + 1;
        for (int gate = 0; gate < gates; gate++) {
            int along = everyOther(length / 2 * gate / gates * 2 + 1, length / 2 * (gate + 1) / gates * 2 - 1);
            plan.set(x + dx * along, y + dy * along, Ground.FLOOR);
        }
    }

    private void build(int west, int north, int east, int south) {
        int across = floorSpan(east - west - 2);
        int down = floorSpan(south - north - 2);
        left = everyOther(west + 1, east - 1 - across);
        top = everyOther(north + 1, south - 1 - down);
        right = left + across;
        bottom = top + down;
        hubX = everyOther(left, right);
        hubY = everyOther(top, bottom);
        boolean isJunction = countGates(west, north, east, south) > 2 && random.chance(JUNCTION_CHANCE);
        if (isJunction) {
            left = hubX;
            right = hubX;
            top = hubY;
            bottom = hubY;
        }
        for (int y = north + 1; y < south; y += 2) {
            leadAcross(west, y);
            leadAcross(east, y);
        }
        for (int x = west + 1; x < east; x += 2) {
            leadDown(x, north);
            leadDown(x, south);
        }
        if (!isJunction) {
            raiseWalls();
            furnish();
            corners.add(Tile.of(left, top));
            corners.add(Tile.of(right, bottom));
        }
    }

    /** From the first tile of a floor to its last. */
    private int floorSpan(int most) {
        return everyOther(Math.max(2, most / 4 * 2), Math.max(2, most - 2));
    }

    private int countGates(int west, int north, int east, int south) {
        int gates = 0;
        for (int y = north + 1; y < south; y += 2) {
            gates += (isGap(west, y) ? 1 : 0) + (isGap(east, y) ? 1 : 0);
        }
        for (int x = west + 1; x < east; x += 2) {
            gates += (isGap(x, north) ? 1 : 0) + (isGap(x, south) ? 1 : 0);
        }
        return gates;
    }

    private void leadAcross(int gateX, int y) {
        if (isGap(gateX, y)) {
            plan.fill(gateX < hubX ? gateX + 1 : gateX - 1, y, hubX, y, Ground.FLOOR);
            plan.fill(hubX, y, hubX, hubY, Ground.FLOOR);
        }
    }

    private void leadDown(int x, int gateY) {
        if (isGap(x, gateY)) {
            plan.fill(x, gateY < hubY ? gateY + 1 : gateY - 1, x, hubY, Ground.FLOOR);
            plan.fill(x, hubY, hubX, hubY, Ground.FLOOR);
        }
    }

    /** Rings the floor with bricks, and hangs a door where a corridor comes through. */
    private void raiseWalls() {
        for (int x = left - 1; x <= right + 1; x++) {
            raiseWall(x, top - 1);
            raiseWall(x, bottom + 1);
        }
        for (int y = top; y <= bottom; y++) {
            raiseWall(left - 1, y);
            raiseWall(right + 1, y);
        }
    }

    private void raiseWall(int x, int y) {
        if (isGap(x, y)) {
            plan.set(x, y, random.chance(DOOR_CHANCE) ? Ground.DOOR : Ground.FLAGSTONES);
        } else {
            plan.set(x, y, Ground.BRICKS);
        }
    }

    private void furnish() {
        plan.fill(left, top, right, bottom, Ground.FLAGSTONES);
        if (right - left < 6 || bottom - top < 6) {
            return;
        }
        float luck = random.fraction();
        if (luck < POOL_CHANCE) {
            int rim = Math.min(right - left, bottom - top) / 3;
            plan.fill(left + rim, top + rim, right - rim, bottom - rim, Ground.WATER);
        } else if (luck < POOL_CHANCE + PILLAR_CHANCE) {
            for (int x = left + 1; x < right; x += 2) {
                plan.set(x, top + 1, Ground.BRICKS);
                plan.set(x, bottom - 1, Ground.BRICKS);
            }
        }
    }

    private boolean isGap(int x, int y) {
        return plan.isWalkable(x, y) || plan.get(x, y) == Ground.DOOR;
    }

    /** A random one of first, first + 2 and so on, up to last. */
    private int everyOther(int first, int last) {
        return first + 2 * random.from(0, (last - first) / 2);
    }
}
