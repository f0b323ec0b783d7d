package quiver.bench.relations;

/** Finds the holder of a random item. */
public class Holder extends ReadWork {
    @Override
    long batch() {
        return inventories.sumOfHolders();
    }
}
