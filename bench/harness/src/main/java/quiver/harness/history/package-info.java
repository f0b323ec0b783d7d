@NullMarked
package quiver.harness.history;

import org.jspecify.annotations.NullMarked;
