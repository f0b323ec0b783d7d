package quiver.bench.relations;

/** Reads all the contents of a random holder. */
public class Contents extends ReadWork {
    @Override
    long batch() {
        return inventories.sumOfRandomContents();
    }
}
