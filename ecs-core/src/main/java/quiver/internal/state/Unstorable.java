package quiver.internal.state;

import java.lang.reflect.Field;
import quiver.state.SaveException;

/** Says why a value cannot be stored. Whoever knows the field that holds it turns this into a {@link SaveException}. */
final class Unstorable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unstorable(Class<?> type, String reason) {
        super((type.isHidden() ? "lambda" : type.getTypeName()) + ", " + reason);
    }

    SaveException in(Field field) {
        return new SaveException(Fields.describe(field) + " cannot be stored: it holds a " + getMessage()
                + ", give the object a name by WorldBuilder.register(), or mark the field transient.");
    }
}
