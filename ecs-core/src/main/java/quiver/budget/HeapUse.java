package quiver.budget;

/**
 * What the whole JVM's heap did over the measured frames. NaN stands for a figure that was not measured, and a limit on
 * that figure is then an error. Immutable.
 *
 * @param growthBytes how much more was live at the end than at the start
 */
public record HeapUse(double collections, double growthBytes) {}
