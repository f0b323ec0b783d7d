package quiver.world;

import com.artemis.BaseSystem;

/** Reads what a system's class says about it. */
public final class Systems {
    private Systems() {}

    /** What messages and statistics call it. */
    public static String nameOf(BaseSystem system) {
        Class<?> type = system.getClass();
        return type.isAnonymousClass() ? type.getName() : type.getSimpleName();
    }

    /** The name of its {@link SystemGroup}. */
    public static String groupOf(BaseSystem system) {
        SystemGroup group = system.getClass().getAnnotation(SystemGroup.class);
        return group == null ? SystemGroup.LOGIC : group.value();
    }

    public static boolean isDebugOnly(BaseSystem system) {
        return system.getClass().isAnnotationPresent(DebugOnly.class);
    }
}
