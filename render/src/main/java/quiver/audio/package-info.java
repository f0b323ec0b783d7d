/** Plays what a listener hears, through OpenAL Soft. It needs no window and no OpenGL. */
@NullMarked
package quiver.audio;

import org.jspecify.annotations.NullMarked;
