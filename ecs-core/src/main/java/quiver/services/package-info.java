/** What a class can say about being a world's service, without depending on worlds. */
@NullMarked
package quiver.services;

import org.jspecify.annotations.NullMarked;
