package quiver.render.tiled;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.tiled.Area;
import quiver.tiled.MapObject;
import quiver.tiled.ObjectLayer;
import quiver.tiled.Pose;
import quiver.tiled.TiledMap;

/** The tile objects of a layer. They are drawn in order, in runs, and a run that is out of view is skipped whole. */
final class ObjectDrawing implements Drawing {
    private static final int RUN = 64;

    private final Quad[] quads;
    private final Area[] runs;

    ObjectDrawing(TiledMap map, ObjectLayer layer, Predicate<MapObject> leftOut, Pictures pictures) {
        quads = layer.objects().stream()
                .filter(object -> object.isVisible() && !leftOut.test(object))
                .sorted(Comparator.comparingDouble(
                        object -> layer.isTopDown() ? object.position().y() : 0))
                .flatMap(object -> quadOf(object, map, pictures).stream())
                .toArray(Quad[]::new);
        runs = new Area[(quads.length + RUN - 1) / RUN];
        Arrays.fill(runs, Area.EMPTY);
        for (int i = 0; i < quads.length; i++) {
            runs[i / RUN] = runs[i / RUN].union(quads[i].reach(map));
        }
    }

    @Override
    public void draw(Canvas canvas, float x, float y, int tint) {
        Camera camera = canvas.camera();
        for (int run = 0; run < runs.length; run++) {
            Area area = runs[run];
            boolean inView = area.x() + x < camera.maxTileX() + 1
                    && area.y() + y < camera.maxTileY() + 1
                    && area.maxX() + 1 + x > camera.minTileX()
                    && area.maxY() + 1 + y > camera.minTileY();
            for (int i = run * RUN; inView && i < Math.min(quads.length, (run + 1) * RUN); i++) {
                quads[i].draw(canvas.world(), x, y, tint);
            }
        }
    }

    private static Optional<Quad> quadOf(MapObject object, TiledMap map, Pictures pictures) {
        return Optional.ofNullable(object.tile())
                .flatMap(tile -> pictures.of(tile).map(picture -> {
                    Pose pose = Pose.ofObject(object, tile, picture.width(), picture.height());
                    return Quad.of(picture.sprite(), pose, object.position(), map);
                }));
    }
}
