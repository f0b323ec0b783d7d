/** The object graph and the file format behind saving. It is no part of the API, and may change in any release. */
@NullMarked
package quiver.internal.state;

import org.jspecify.annotations.NullMarked;
