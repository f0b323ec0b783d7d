/** Distance fields, against SquidLib. */
@NullMarked
package quiver.bench.fields;

import org.jspecify.annotations.NullMarked;
