package quiver.bench.paths;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.Heuristic;
import com.badlogic.gdx.ai.pfa.indexed.IndexedAStarPathFinder;
import com.badlogic.gdx.ai.pfa.indexed.IndexedGraph;
import com.badlogic.gdx.utils.Array;
import java.util.ArrayList;
import java.util.List;
import quiver.paths.Moves;
import quiver.paths.WalkMap;
import quiver.tiles.Terrain;

/** gdx-ai's indexed A* at its best: connections built beforehand, nothing allocated, and ties broken towards the goal. */
final class GdxGrid implements IndexedGraph<GdxGrid.Node> {
    /** Close to √2, and its sums are exact in a float. Rounding errors would make gdx-ai reopen closed nodes. */
    private static final float DIAGONAL = 1448f / 1024;

    /** Of two nodes with the same estimate, the one nearer the goal goes first. */
    private static final float TIE_BREAK = 1.00001f;

    record Node(int x, int y, int index, Array<Connection<Node>> connections) {}

    private record Step(Node getFromNode, Node getToNode, float getCost) implements Connection<Node> {}

    private final Node[][] nodes;
    private final IndexedAStarPathFinder<Node> finder;
    private final Heuristic<Node> heuristic;
    private final DefaultGraphPath<Node> path = new DefaultGraphPath<>();
    private int nodeCount;

    GdxGrid(WalkMap map) {
        Terrain terrain = map.terrain();
        nodes = new Node[terrain.height()][terrain.width()];
        List<Node> all = new ArrayList<>();
        for (int y = 0; y < terrain.height(); y++) {
            for (int x = 0; x < terrain.width(); x++) {
                if (terrain.isWalkable(x, y)) {
                    nodes[y][x] = new Node(x, y, nodeCount++, new Array<>(map.moves() == Moves.FOUR_WAY ? 4 : 8));
                    all.add(nodes[y][x]);
                }
            }
        }
        all.forEach(node -> connect(node, map));
        heuristic = map.moves() == Moves.FOUR_WAY ? GdxGrid::manhattan : GdxGrid::octile;
        finder = new IndexedAStarPathFinder<>(this);
    }

    /** Finds a path between walkable tiles, and returns how many steps it has. */
    int find(int fromX, int fromY, int toX, int toY) {
        path.clear();
        finder.searchNodePath(nodes[fromY][fromX], nodes[toY][toX], heuristic, path);
        return path.getCount() - 1;
    }

    /** The true cost of the last path. */
    double cost(Terrain terrain) {
        double cost = 0;
        for (int i = 1; i < path.getCount(); i++) {
            Node from = path.get(i - 1);
            Node to = path.get(i);
            cost += Math.hypot(to.x - from.x, to.y - from.y)
                    * terrain.get(to.x, to.y).cost();
        }
        return cost;
    }

    @Override
    public Array<Connection<Node>> getConnections(Node node) {
        return node.connections;
    }

    @Override
    public int getIndex(Node node) {
        return node.index;
    }

    @Override
    public int getNodeCount() {
        return nodeCount;
    }

    private void connect(Node node, WalkMap map) {
        for (int y = node.y - 1; y <= node.y + 1; y++) {
            for (int x = node.x - 1; x <= node.x + 1; x++) {
                if (map.canStep(node.x, node.y, x, y)) {
                    float length = x == node.x || y == node.y ? 1 : DIAGONAL;
                    node.connections.add(new Step(
                            node, nodes[y][x], length * map.terrain().get(x, y).cost()));
                }
            }
        }
    }

    private static float manhattan(Node from, Node to) {
        return (Math.abs(from.x - to.x) + Math.abs(from.y - to.y)) * TIE_BREAK;
    }

    private static float octile(Node from, Node to) {
        int across = Math.abs(from.x - to.x);
        int down = Math.abs(from.y - to.y);
        return (Math.max(across, down) + (DIAGONAL - 1) * Math.min(across, down)) * TIE_BREAK;
    }
}
