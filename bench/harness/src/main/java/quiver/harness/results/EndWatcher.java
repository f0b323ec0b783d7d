package quiver.harness.results;

import java.io.IOException;
import java.io.Reader;

/** Notes how a text ended, since the parsers do not tell a file that was cut short from one that is wrong. */
final class EndWatcher extends Reader {
    private final Reader source;
    private boolean ended;
    private char last;

    EndWatcher(Reader source) {
        this.source = source;
    }

    boolean ended() {
        return ended;
    }

    /** The last character read so far. */
    char last() {
        return last;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = source.read(buffer, offset, length);
        ended = count < 0;
        if (count > 0) {
            last = buffer[offset + count - 1];
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
