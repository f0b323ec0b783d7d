package quiver.internal.io;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** A stream that reports how many bytes each read gave, so that a subclass can refuse input past a limit. */
public abstract class CountedInput extends FilterInputStream {
    protected CountedInput(InputStream in) {
        super(in);
    }

    protected abstract void afterRead(int count);

    @Override
    public int read() throws IOException {
        int value = in.read();
        afterRead(value < 0 ? 0 : 1);
        return value;
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        int count = in.read(bytes, start, length);
        afterRead(Math.max(count, 0));
        return count;
    }
}
