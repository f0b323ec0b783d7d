package quiver.internal.inspect;

import quiver.internal.ids.Generations;
import quiver.internal.ids.IdKeys;

/** Shows numbers, and handles as their entities. A save has no marks on its fields, but a handle is known by its key. */
public record HandleNames(Generations generations) {
    public String textOf(long number) {
        if (number == (int) number) {
            return Long.toString(number);
        }
        int entity = generations.resolve(number);
        if (entity != Generations.NO_ENTITY) {
            // The handles of format 1 have no key, so an ordinary number may look like one.
            return number < 0 ? "entity " + entity : number + " (entity " + entity + ")";
        }
        return generations.issuedHandle(number)
                ? "absent entity " + IdKeys.describeHandle(number)
                : Long.toString(number);
    }
}
