/** Analyses any JFR recording, and knows Quiver's frame and system events by their names alone. */
@NullMarked
package quiver.harness.profile;

import org.jspecify.annotations.NullMarked;
