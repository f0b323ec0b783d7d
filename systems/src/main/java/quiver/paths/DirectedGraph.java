package quiver.paths;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Says whether a path leads from one node of a directed graph to another. Most answers come from its strongly connected
 * components and their order. The rest come from a flood, whose result is cached for the component that it started in.
 * Its buffers only grow, and several threads may ask once it is finished.
 */
final class DirectedGraph {
    private static final int NONE = -1;
    private static final int UNVISITED = -2;

    /** Holds every flood of a graph of 2,048 nodes. In a larger one, components share slots. */
    private static final int CACHED_WORDS = 1 << 16;

    private final Edges forward = new Edges();
    private final Edges backward = new Edges();

    /** By node. Every edge between two components leads to the higher number. */
    private final IntArrayList components = new IntArrayList();

    private final IntArrayList stack = new IntArrayList();
    private final IntArrayList postorder = new IntArrayList();
    private final IntArrayList untriedEdges = new IntArrayList();

    /** The component whose flood is in each slot of the cache. A slot has a bit for each node. */
    private final IntArrayList slotOwners = new IntArrayList();

    private long[] floods = {};
    private int slotWords;

    /** A linked list of edges for each node. */
    private static final class Edges {
        final IntArrayList first = new IntArrayList();
        final IntArrayList next = new IntArrayList();
        final IntArrayList target = new IntArrayList();

        void clear() {
            first.clear();
            next.clear();
            target.clear();
        }

        void add(int from, int to) {
            next.add(first.set(from, target.size()));
            target.add(to);
        }
    }

    void clear() {
        forward.clear();
        backward.clear();
        components.clear();
        untriedEdges.clear();
    }

    /** Returns the new node's number. */
    int addNode() {
        forward.first.add(NONE);
        backward.first.add(NONE);
        untriedEdges.add(UNVISITED);
        components.add(NONE);
        return components.size() - 1;
    }

    void addEdge(int from, int to) {
        forward.add(from, to);
        backward.add(to, from);
    }

    /** Finds the components by Kosaraju's algorithm, after the last edge and before the first question. */
    void finish() {
        postorder.clear();
        for (int node = 0; node < components.size(); node++) {
            visitIfNew(node);
            listInPostorder();
        }
        int count = 0;
        while (!postorder.isEmpty()) {
            int node = postorder.popInt();
            if (components.getInt(node) == NONE) {
                gather(node, count++);
            }
        }
        slotWords = components.size() / Long.SIZE + 1;
        slotOwners.size(Math.min(count, CACHED_WORDS / slotWords));
        Arrays.fill(slotOwners.elements(), 0, slotOwners.size(), NONE);
        floods = LongArrays.grow(floods, slotOwners.size() * slotWords, 0);
    }

    boolean leads(int from, int to) {
        int order = components.getInt(to) - components.getInt(from);
        return order == 0 || (order > 0 && floodReaches(from, to));
    }

    private void listInPostorder() {
        while (!stack.isEmpty()) {
            int node = stack.topInt();
            int edge = untriedEdges.getInt(node);
            if (edge == NONE) {
                postorder.add(stack.popInt());
            } else {
                untriedEdges.set(node, forward.next.getInt(edge));
                visitIfNew(forward.target.getInt(edge));
            }
        }
    }

    private void visitIfNew(int node) {
        if (untriedEdges.getInt(node) == UNVISITED) {
            untriedEdges.set(node, forward.first.getInt(node));
            stack.push(node);
        }
    }

    /** Puts in one component all the nodes that lead to this one and have none yet. */
    private void gather(int root, int component) {
        components.set(root, component);
        stack.push(root);
        while (!stack.isEmpty()) {
            for (int edge = backward.first.getInt(stack.popInt()); edge != NONE; edge = backward.next.getInt(edge)) {
                int source = backward.target.getInt(edge);
                if (components.getInt(source) == NONE) {
                    components.set(source, component);
                    stack.push(source);
                }
            }
        }
    }

    private synchronized boolean floodReaches(int from, int to) {
        int component = components.getInt(from);
        int slot = component % slotOwners.size();
        if (slotOwners.set(slot, component) != component) {
            flood(from, slot);
        }
        return isReached(slot, to);
    }

    private void flood(int from, int slot) {
        Arrays.fill(floods, slot * slotWords, (slot + 1) * slotWords, 0);
        stack.push(from);
        while (!stack.isEmpty()) {
            for (int edge = forward.first.getInt(stack.popInt()); edge != NONE; edge = forward.next.getInt(edge)) {
                int node = forward.target.getInt(edge);
                if (!isReached(slot, node)) {
                    floods[slot * slotWords + node / Long.SIZE] |= 1L << node;
                    stack.push(node);
                }
            }
        }
    }

    private boolean isReached(int slot, int node) {
        return (floods[slot * slotWords + node / Long.SIZE] >>> node & 1) != 0;
    }
}
