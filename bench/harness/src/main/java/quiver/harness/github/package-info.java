@NullMarked
package quiver.harness.github;

import org.jspecify.annotations.NullMarked;
