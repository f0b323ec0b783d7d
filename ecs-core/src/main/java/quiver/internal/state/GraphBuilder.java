package quiver.internal.state;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Builds a stored object after everything that it leads to, without recursion. It is Tarjan's search for strongly
 * connected components: an object outside any cycle is built from whole parts, and a {@link Cycle} builds the rest.
 */
final class GraphBuilder {
    private final HeapReader heap;
    private final Int2ObjectOpenHashMap<Node> unfinishedByNumber = new Int2ObjectOpenHashMap<>();
    private final ArrayDeque<Node> unfinished = new ArrayDeque<>();
    private final ArrayDeque<Node> path = new ArrayDeque<>();

    /** An object that is being built. */
    static final class Node {
        final int number;
        final int index;
        final Maker maker;
        final Type declared;
        final int[] partNumbers;
        final @Nullable Object[] parts;

        private final int rank;
        private int lowestRankReached;
        private int partsVisited;
        private boolean inCycle;

        private Node(int number, int index, Maker maker, Type declared, int rank) {
            this.number = number;
            this.index = index;
            this.maker = maker;
            this.declared = Generics.plain(declared);
            this.rank = rank;
            lowestRankReached = rank;
            partNumbers = maker.parts(index);
            parts = partNumbers.length == 0 ? Form.NO_PARTS : new Object[partNumbers.length];
        }

        Type typeOf(int part) {
            return maker.typeOf(part, declared);
        }
    }

    GraphBuilder(HeapReader heap) {
        this.heap = heap;
    }

    void build(int number, Type declared) {
        enter(number, declared);
        while (!path.isEmpty()) {
            Node node = path.getLast();
            if (node.partsVisited < node.partNumbers.length) {
                visit(node, node.partsVisited++);
            } else {
                leave(path.removeLast());
            }
        }
    }

    private void enter(int number, Type declared) {
        Node node = new Node(number, heap.indexOf(number), heap.makerOf(number), declared, unfinished.size());
        if (node.partNumbers.length == 0) {
            buildFromWholeParts(node);
        } else {
            unfinishedByNumber.put(number, node);
            unfinished.addLast(node);
            path.addLast(node);
        }
    }

    private void visit(Node node, int part) {
        int number = node.partNumbers[part];
        heap.countReference(number);
        if (heap.needsBuilding(number)) {
            Node earlier = unfinishedByNumber.get(number);
            if (earlier == null) {
                enter(number, node.typeOf(part));
            } else {
                node.lowestRankReached = Math.min(node.lowestRankReached, earlier.rank);
                node.inCycle = true;
            }
        }
    }

    private void leave(Node node) {
        if (node.lowestRankReached < node.rank) {
            Node parent = path.getLast();
            parent.lowestRankReached = Math.min(parent.lowestRankReached, node.lowestRankReached);
            parent.inCycle = true;
        } else if (node.inCycle) {
            List<Node> members = new ArrayList<>();
            while (unfinished.size() > node.rank) {
                members.add(takeLast());
            }
            heap.buildCycle(members);
        } else {
            buildFromWholeParts(takeLast());
        }
    }

    private Node takeLast() {
        return unfinishedByNumber.remove(unfinished.removeLast().number);
    }

    private void buildFromWholeParts(Node node) {
        for (int part = 0; part < node.parts.length; part++) {
            node.parts[part] = heap.existing(node.partNumbers[part], node.typeOf(part));
        }
        Object value = heap.create(node);
        heap.fill(node, value);
        heap.check(node, value);
    }
}
