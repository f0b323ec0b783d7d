/** Reading files. Not part of the API. */
@NullMarked
package quiver.internal.io;

import org.jspecify.annotations.NullMarked;
