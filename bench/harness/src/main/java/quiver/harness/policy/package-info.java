@NullMarked
package quiver.harness.policy;

import org.jspecify.annotations.NullMarked;
