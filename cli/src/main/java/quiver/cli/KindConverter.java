package quiver.cli;

import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import quiver.worldgen.LevelKind;

/** Reads a kind of level from the command line, in either case. */
final class KindConverter implements ITypeConverter<LevelKind> {
    @Override
    public LevelKind convert(String text) {
        for (LevelKind kind : LevelKind.values()) {
            if (kind.name().equalsIgnoreCase(text.strip())) {
                return kind;
            }
        }
        String kinds = Stream.of(LevelKind.values()).map(KindConverter::nameOf).collect(Collectors.joining(", "));
        throw new TypeConversionException("'" + text + "' is not a kind of level. Choose from " + kinds);
    }

    static String nameOf(LevelKind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }
}
