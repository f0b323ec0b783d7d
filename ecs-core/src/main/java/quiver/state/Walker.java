package quiver.state;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Goes through a game's objects depth first, and names the field that leads to one that cannot be stored. */
abstract class Walker implements StateWriter.References {
    /** How many objects deep a walk may go. */
    static final int MAX_DEPTH = 256;

    final Catalog catalog;
    private int depth;

    Walker(Catalog catalog) {
        this.catalog = catalog;
    }

    /** What stands for one of the parts of an object of this form. */
    final long ofPart(Form form, int part, @Nullable Object value) {
        Field field = form.fieldOf(part);
        try {
            if (++depth > MAX_DEPTH) {
                throw new Unstorable(form.type, "in a chain of over " + MAX_DEPTH + " objects. Keep them in a list");
            }
            if (field != null) {
                catalog.links.stored(field, value);
            }
            return of(value);
        } catch (Unstorable e) {
            throw field == null ? e : e.in(Fields.describe(field));
        } finally {
            depth--;
        }
    }
}
