package quiver.internal.state;

import java.util.function.IntPredicate;

/**
 * What the stored name of a container says of its parts, for a reader that has none of the game's classes.
 *
 * @param group how many parts make one element: 2 for a map, and otherwise 1
 * @param isUnordered whether the order of its elements depends on the JVM
 * @param isWrapper whether it is stored as one other object, as a date or a taught type is
 * @param mayBeCached whether it is up to a library if two equal ones are the same object, when it has so many parts
 */
public record ContainerKind(int group, boolean isUnordered, boolean isWrapper, IntPredicate mayBeCached) {
    public static ContainerKind of(String name) {
        if (name.endsWith("[]")) {
            return new ContainerKind(1, false, false, parts -> false);
        }
        if (!(Forms.ofLibrary(name) instanceof ContainerForm form)) {
            return new ContainerKind(1, false, !name.startsWith(GdxForms.PACKAGE), parts -> false);
        }
        boolean isWrapper = form instanceof WrapperForm
                || form instanceof ViewForm
                || form instanceof TextForm
                || form instanceof RandomForm;
        return new ContainerKind(
                form.group,
                form.unorderedGroup() > 0,
                isWrapper,
                parts -> form instanceof TextForm || (form instanceof FrozenForm && parts == 0));
    }
}
