/** What parallel loops share between packages. Not part of the API. */
@NullMarked
package quiver.internal.parallel;

import org.jspecify.annotations.NullMarked;
