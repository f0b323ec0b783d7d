/**
 * Drawing with OpenGL: a canvas, its camera, layers of tiles, a batch of sprites, and text.
 *
 * <h2>Costs</h2>
 *
 * <p>A tile layer is one triangle whose shader finds the cell under each pixel, so it takes one draw call and has no
 * seams at any zoom. The graphics card holds a window of 32x32 chunks around the view, at 8 bytes a cell, which is 2 MB
 * for views up to 480 tiles a side. Fog takes half that. A chunk is uploaded when it comes into view, and after that
 * only the box around its changes is.
 *
 * <p>A sprite is one 32-byte record, which a shader expands. The batch takes 0.75 MB, and one draw call for each system
 * or each 8,192 sprites. A sprite that is fairly square and at most 64 pixels a side is drawn as a single point, which
 * on llvmpipe is much cheaper to submit than a quad. A large or thin one makes quads of itself and of up to 512 sprites
 * on each side. The pixels are the same either way. An animation in use costs a search for each picture, and the upload
 * of one sprite when its frame changes.
 */
@NullMarked
package quiver.render;

import org.jspecify.annotations.NullMarked;
