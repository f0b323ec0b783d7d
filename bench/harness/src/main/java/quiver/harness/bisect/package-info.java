@NullMarked
package quiver.harness.bisect;

import org.jspecify.annotations.NullMarked;
