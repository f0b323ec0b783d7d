package quiver.tiles;

/** Receives tiles. Keep one in a field: a lambda that captures variables allocates each time it is evaluated. */
@FunctionalInterface
public interface TileVisitor {
    void visit(int x, int y);
}
