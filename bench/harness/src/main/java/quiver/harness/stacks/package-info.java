/** Explains a regression from JFR recordings of the two sides. */
@NullMarked
package quiver.harness.stacks;

import org.jspecify.annotations.NullMarked;
