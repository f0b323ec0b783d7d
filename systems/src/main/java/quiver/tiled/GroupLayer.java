package quiver.tiled;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer that holds others. Immutable. */
public final class GroupLayer extends Layer {
    private final List<Layer> layers = new ArrayList<>();

    GroupLayer(Node node, @Nullable GroupLayer group) {
        super(node, group);
    }

    /** The layers directly in it, from the bottom up. */
    public List<Layer> layers() {
        return Collections.unmodifiableList(layers);
    }

    void add(Layer layer) {
        layers.add(layer);
    }
}
