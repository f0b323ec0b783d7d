package crypt;

/** How each thing looks: the sprites of sprites.png in reading order, each with its glyph. */
enum Art {
    STAIRS_DOWN('>', 0xFFFFFFFF),
    STAIRS_UP('<', 0xFFFFFFFF),
    BRAZIER('☼', 0xFFFFC050),
    MUSHROOM('♠', 0xFF88E8F0),
    HERO('@', 0xFFFFFFFF),
    RAT('r', 0xFFD8A070),
    BAT('b', 0xFFC890F0),
    EEL('e', 0xFFA8F070),
    SPIDER('s', 0xFFFF6060),
    SKELETON('z', 0xFFF4F0E0),
    ZOMBIE('Z', 0xFF88D058),
    KING('K', 0xFFFFDC58),
    CHEST('■', 0xFFE0A050),
    BAG('(', 0xFFE0A050),
    TORCH('¡', 0xFFFFC050),
    SWORD(')', 0xFFE0E8F0),
    ARMOUR('[', 0xFFE0E8F0),
    POTION('!', 0xFFFF6060),
    TONIC('!', 0xFFFFDC58),
    FLASK('!', 0xFFA8F070),
    FIRE_WAND('/', 0xFFFF9040),
    SPARK_WAND('/', 0xFF88E8F0),
    SCROLL('?', 0xFFC890F0);

    final char glyph;
    final int colour;

    Art(char glyph, int colour) {
        this.glyph = glyph;
        this.colour = colour;
    }
}
