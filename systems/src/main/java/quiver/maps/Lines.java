package quiver.maps;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads a text line by line, and refuses a line that goes on and on before it has taken much memory. */
final class Lines {
    /** Far more than a row or a scenario needs, even with trailing spaces. */
    private static final int MAX_LENGTH = 1 << 16;

    private static final int BUFFER_LENGTH = 1 << 13;

    private final String source;
    private final String rule;
    private final BufferedReader reader;
    private int number;
    private int readForThisLine;

    /** @param rule what to say after "this line is too long" */
    Lines(String source, Reader text, String rule) {
        this.source = source;
        this.rule = rule;
        Reader counted = new FilterReader(text) {
            @Override
            public int read(char[] buffer, int start, int length) throws IOException {
                int count = in.read(buffer, start, length);
                readForThisLine += count;
                if (readForThisLine > MAX_LENGTH + BUFFER_LENGTH) {
                    throw tooLong();
                }
                return count;
            }
        };
        reader = new BufferedReader(counted, BUFFER_LENGTH);
    }

    /** Null at the end. */
    @Nullable
    String next() throws IOException {
        number++;
        readForThisLine = 0;
        String line = reader.readLine();
        if (line != null && line.length() > MAX_LENGTH) {
            throw tooLong();
        }
        return line;
    }

    /** Of the line that was read last, from 1. */
    int number() {
        return number;
    }

    private MapFormatException tooLong() {
        return new MapFormatException(source + ", line " + number + ": this line is too long, at over " + MAX_LENGTH
                + " characters; " + rule + ".");
    }
}
