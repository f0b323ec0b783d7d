package quiver.internal.state;

import com.artemis.annotations.Transient;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import quiver.state.Stateful;

/** Chooses the {@link Form} of a class. */
final class Forms {
    private Forms() {}

    /** The form of a library's class that Quiver knows. These need no registering. */
    static @Nullable Form ofLibrary(String name) {
        if (name.startsWith(FastutilForms.PACKAGE)) {
            return FastutilForms.named(name);
        }
        return name.startsWith(GdxForms.PACKAGE) ? GdxForms.named(name) : JdkForms.named(name);
    }

    /** The form of any other class. Whether its fields are the game's own to copy is not asked here. */
    static Form of(Class<?> type) {
        if (type.isArray()) {
            return type.getComponentType().isPrimitive() ? new NumbersForm(type) : new ArrayForm(type);
        }
        if (type.isEnum()) {
            return new ScalarForm(type);
        }
        if (type.isHidden() || type.isAnonymousClass() || (type.isLocalClass() && !type.isRecord())) {
            throw new Unstorable(type, "which has no lasting name. Use an enum or a static class");
        }
        if (!GameClasses.isOpen(type)) {
            throw GameClasses.foreign(type);
        }
        if (type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            throw new Unstorable(type, "which is an inner class. Make it static");
        }
        if (Stateful.class.isAssignableFrom(type)) {
            throw new Unstorable(type, "which is not one of this world's. Make it a service or a system");
        }
        if (type.isAnnotationPresent(Transient.class)) {
            throw new Unstorable(type, "which is marked @Transient. Remove that mark");
        }
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new Unstorable(type, "which is abstract. Keep a concrete class");
        }
        return type.isRecord() ? new RecordForm(type) : new ObjectForm(type);
    }
}
