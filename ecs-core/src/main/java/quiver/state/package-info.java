/** Describes a simulation's state once, for hashing, saving, loading and starting afresh; and the file that holds it. */
@NullMarked
package quiver.state;

import org.jspecify.annotations.NullMarked;
