package quiver.tiled;

import org.jspecify.annotations.Nullable;

/** What Tiled calls a tile layer. Immutable; {@link CellGrid} gives its costs. */
public final class CellLayer extends Layer {
    private final CellGrid cells = new CellGrid();

    CellLayer(Node node, @Nullable GroupLayer group) {
        super(node, group);
    }

    public CellGrid cells() {
        return cells;
    }
}
