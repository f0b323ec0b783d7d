package quiver.tiled;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of {@link MapObject}s. Immutable. */
public final class ObjectLayer extends Layer {
    private final List<MapObject> objects;
    private final boolean topDown;

    ObjectLayer(Node node, @Nullable GroupLayer group, List<MapObject> objects) {
        super(node, group);
        this.objects = objects;
        topDown = node.choice("draworder", "topdown", "index").equals("topdown");
    }

    /** In the order of the file. */
    public List<MapObject> objects() {
        return objects;
    }

    /** Whether its objects are drawn in order of their y, and not in that of the file. */
    public boolean isTopDown() {
        return topDown;
    }
}
