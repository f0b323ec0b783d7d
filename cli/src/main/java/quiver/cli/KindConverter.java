package quiver.cli;

import quiver.worldgen.LevelKind;

/** Reads a kind of level from the command line. */
final class KindConverter extends ChoiceConverter<LevelKind> {
    KindConverter() {
        super(LevelKind.class, "a kind of level");
    }
}
