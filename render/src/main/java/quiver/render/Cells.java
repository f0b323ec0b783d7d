package quiver.render;

/** Gives a layer the value of each cell. It is asked only about cells on the layer, and must not change the layer. */
@FunctionalInterface
public interface Cells {
    int at(int x, int y);
}
