package quiver.render.scene;

import quiver.tiles.TileSet;

/** Tiles that a {@link Scene} marks, and their colour. */
record Highlight(TileSet tiles, int colour) {}
