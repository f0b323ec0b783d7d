package quiver.relations;

import static quiver.world.QuiverWorld.NO_ENTITY;

/**
 * Finds the root of an entity's tree in logarithmic time, amortised, however deep the tree is and however it changes.
 *
 * <p>It is a link-cut tree. The forest is divided into paths, and each path is a splay tree with the outer entities to
 * the left. An entity starts as a path of its own, and the graph says what lies above a path, so a new link needs no work
 * here.
 */
final class RootFinder {
    private static final int LEFT = 0;
    private static final int RIGHT = 1;
    private static final int PARENT = 2;
    private static final int STRIDE = 3;

    private final LinkGraph graph;
    private int[] nodes = {};

    RootFinder(LinkGraph graph) {
        this.graph = graph;
        graph.arrays.add(new int[] {NO_ENTITY, NO_ENTITY, NO_ENTITY}, grown -> nodes = grown);
    }

    /** Joins the paths from the entity to its root into one, so that the next search is short. */
    int rootOf(int entity) {
        splay(entity);
        int top = topOfPath(entity);
        for (int above = graph.onlyTarget(top); above != NO_ENTITY; above = graph.onlyTarget(top)) {
            splay(above);
            detach(above, RIGHT);
            attach(above, RIGHT, top);
            top = topOfPath(above);
        }
        return top;
    }

    /** Call when a source loses its link. */
    void cut(int source) {
        splay(source);
        detach(source, LEFT);
    }

    /** Takes the root of a splay tree, and makes the outermost entity of that path its root instead. */
    private int topOfPath(int node) {
        while (get(node, LEFT) != NO_ENTITY) {
            node = get(node, LEFT);
        }
        splay(node);
        return node;
    }

    private void splay(int node) {
        for (int parent = get(node, PARENT); parent != NO_ENTITY; parent = get(node, PARENT)) {
            if (get(parent, PARENT) != NO_ENTITY) {
                rotateUp(sideOf(node) == sideOf(parent) ? parent : node);
            }
            rotateUp(node);
        }
    }

    private void rotateUp(int node) {
        int parent = get(node, PARENT);
        int grandparent = get(parent, PARENT);
        int side = sideOf(node);
        if (grandparent != NO_ENTITY) {
            nodes[STRIDE * grandparent + sideOf(parent)] = node;
        }
        nodes[STRIDE * node + PARENT] = grandparent;
        attach(parent, side, get(node, RIGHT - side));
        attach(node, RIGHT - side, parent);
    }

    private void attach(int parent, int side, int child) {
        nodes[STRIDE * parent + side] = child;
        if (child != NO_ENTITY) {
            nodes[STRIDE * child + PARENT] = parent;
        }
    }

    private void detach(int parent, int side) {
        int child = get(parent, side);
        if (child != NO_ENTITY) {
            nodes[STRIDE * child + PARENT] = NO_ENTITY;
            nodes[STRIDE * parent + side] = NO_ENTITY;
        }
    }

    private int sideOf(int node) {
        return get(get(node, PARENT), LEFT) == node ? LEFT : RIGHT;
    }

    private int get(int node, int field) {
        return nodes[STRIDE * node + field];
    }
}
