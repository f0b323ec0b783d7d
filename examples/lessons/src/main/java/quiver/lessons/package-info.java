/** One runnable lesson a file, to be read in order. Each ends with what it prints, which a test checks. */
@NullMarked
package quiver.lessons;

import org.jspecify.annotations.NullMarked;
