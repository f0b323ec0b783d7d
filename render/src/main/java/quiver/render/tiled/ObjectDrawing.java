package quiver.render.tiled;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.atlas.Colours;
import quiver.tiled.Area;
import quiver.tiled.MapObject;
import quiver.tiled.ObjectLayer;
import quiver.tiled.Pose;
import quiver.tiled.TiledMap;

/**
 * The tile objects of a layer. They are kept in groups of near neighbours, so that a group out of view is skipped
 * whole. Those of the other groups are marked, and then drawn in the layer's own order.
 */
final class ObjectDrawing implements Drawing {
    private static final int GROUP = 64;

    private record Item(Quad quad, float opacity, Area reach) {}

    /** @param members places in {@link #items} */
    private record Group(Area reach, IntList members) {}

    private final List<Item> items;
    private final List<Group> groups = new ArrayList<>();
    private final BitSet nearTheView;

    ObjectDrawing(TiledMap map, ObjectLayer layer, Predicate<MapObject> leftOut, Pictures pictures) {
        items = layer.objects().stream()
                .filter(object -> object.isVisible() && !leftOut.test(object))
                .sorted(Comparator.comparingDouble(
                        object -> layer.isTopDown() ? object.position().y() : 0))
                .flatMap(object -> itemOf(object, map, pictures).stream())
                .toList();
        nearTheView = new BitSet(items.size());
        divideIntoGroups();
    }

    @Override
    public void draw(Canvas canvas, float x, float y, int tint) {
        nearTheView.clear();
        for (int i = 0; i < groups.size(); i++) {
            if (isInView(groups.get(i).reach, canvas.camera(), x, y)) {
                mark(groups.get(i).members);
            }
        }
        for (int i = nearTheView.nextSetBit(0); i >= 0; i = nearTheView.nextSetBit(i + 1)) {
            Item item = items.get(i);
            item.quad.draw(canvas.world(), x, y, Colours.faded(tint, item.opacity));
        }
    }

    private void mark(IntList members) {
        for (int i = 0; i < members.size(); i++) {
            nearTheView.set(members.getInt(i));
        }
    }

    private static boolean isInView(Area area, Camera camera, float x, float y) {
        return area.x() + x < camera.maxTileX() + 1
                && area.y() + y < camera.maxTileY() + 1
                && area.maxX() + 1 + x > camera.minTileX()
                && area.maxY() + 1 + y > camera.minTileY();
    }

    /** Cuts the objects into bands from top to bottom, and each band into as many groups from left to right. */
    private void divideIntoGroups() {
        int[] order = IntStream.range(0, items.size()).toArray();
        int[] lefts = items.stream().mapToInt(item -> item.reach.x()).toArray();
        int[] tops = items.stream().mapToInt(item -> item.reach.y()).toArray();
        IntArrays.radixSortIndirect(order, tops, false);
        int band = GROUP * (int) Math.ceil(Math.sqrt((double) order.length / GROUP));
        for (int from = 0; from < order.length; from += band) {
            IntArrays.radixSortIndirect(order, lefts, from, Math.min(from + band, order.length), false);
        }
        for (int from = 0; from < order.length; from += GROUP) {
            IntList members = IntList.of(Arrays.copyOfRange(order, from, Math.min(from + GROUP, order.length)));
            Area reach = members.intStream().mapToObj(i -> items.get(i).reach).reduce(Area.EMPTY, Area::union);
            groups.add(new Group(reach, members));
        }
    }

    private static Optional<Item> itemOf(MapObject object, TiledMap map, Pictures pictures) {
        return Optional.ofNullable(object.tile())
                .flatMap(tile -> pictures.of(tile).map(picture -> {
                    Pose pose = Pose.ofObject(object, tile, picture.width(), picture.height());
                    Quad quad = Quad.of(picture.sprite(), pose, object.position(), map);
                    return new Item(quad, (float) object.opacity(), quad.reach(map));
                }));
    }
}
