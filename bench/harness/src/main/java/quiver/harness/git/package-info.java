@NullMarked
package quiver.harness.git;

import org.jspecify.annotations.NullMarked;
