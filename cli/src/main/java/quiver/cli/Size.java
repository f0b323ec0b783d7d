package quiver.cli;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A map size given on the command line as WxH. */
record Size(int width, int height) {
    static final class Converter implements ITypeConverter<Size> {
        private static final Pattern FORM = Pattern.compile("\\s*(\\d{1,9})\\s*[xX]\\s*(\\d{1,9})\\s*");

        @Override
        public Size convert(String text) {
            Matcher sides = FORM.matcher(text);
            if (sides.matches()) {
                return new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
            }
            throw new TypeConversionException("'" + text + "' is not a size. Write WxH, as in 512x256");
        }
    }
}
