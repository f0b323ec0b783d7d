package quiver.internal.state;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A generator that extends {@code java.util.Random}, whose state only its serial form shows. The fields are the last
 * bytes of that form. Just those are stored, so no file chooses what is deserialised.
 */
final class RandomForm extends WholeForm {
    /** Whether a Gaussian is pending, that number, the seed, and the byte that ends Random's block. */
    static final int RANDOM_BYTES = 1 + Double.BYTES + Long.BYTES + 1;

    private final int stateBytes;

    RandomForm(Class<?> type, int stateBytes) {
        super(type, type.getName(), 1, false);
        this.stateBytes = stateBytes;
    }

    @Override
    @Nullable
    Object[] contents(Object random) {
        byte[] serial = SerialForm.bytesOf(random);
        return new Object[] {Arrays.copyOfRange(serial, serial.length - stateBytes, serial.length)};
    }

    @Override
    Object build(@Nullable Object setting, @Nullable Object[] contents, long layout) {
        byte[] state = (byte[]) Objects.requireNonNull(contents[0]);
        byte[] serial = SerialForm.bytesOf(Reflect.construct(Reflect.constructor(type, long.class), 1L));
        int endOfBlock = serial.length - stateBytes + RANDOM_BYTES - 1;
        byte marker = serial[endOfBlock];
        System.arraycopy(state, 0, serial, serial.length - stateBytes, stateBytes);
        serial[endOfBlock] = marker;
        return SerialForm.objectOf(serial);
    }

    @Override
    boolean isImmutable() {
        return false;
    }
}
