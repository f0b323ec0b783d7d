package quiver.cli;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an enum's constant from the command line, in either case and with hyphens for its underscores. */
abstract class ChoiceConverter<E extends Enum<E>> implements ITypeConverter<E> {
    private final List<E> choices;
    private final String what;

    ChoiceConverter(Class<E> type, String what) {
        choices = List.of(type.getEnumConstants());
        this.what = what;
    }

    @Override
    public E convert(String text) {
        for (E choice : choices) {
            if (nameOf(choice).equalsIgnoreCase(text.strip().replace('_', '-'))) {
                return choice;
            }
        }
        String names = choices.stream().map(ChoiceConverter::nameOf).collect(Collectors.joining(", "));
        throw new TypeConversionException("'" + text + "' is not " + what + ". Choose from " + names);
    }

    static String nameOf(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
