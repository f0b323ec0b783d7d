package quiver.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A tile given on the command line as X,Y. */
record Position(int x, int y) {
    static final class Converter implements ITypeConverter<Position> {
        private static final Pattern FORM = Pattern.compile("\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*");

        @Override
        public Position convert(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches()) {
                throw new TypeConversionException("'" + text + "' is not a tile. Write X,Y, as in 12,7");
            }
            return new Position(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        }
    }
}
