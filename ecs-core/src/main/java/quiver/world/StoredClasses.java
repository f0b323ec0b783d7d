package quiver.world;

import quiver.state.Catalog;
import quiver.state.StateReader;
import quiver.state.StateWriter;

/** Tells a component or table that a game has dropped from one that its world has merely not met yet. */
final class StoredClasses {
    private StoredClasses() {}

    static StateWriter section(StateWriter out, Class<?> type) {
        StateWriter section = out.section(Catalog.storedName(type));
        return out.isForHash() ? section : section.put("class", type.getName());
    }

    /** For a stored class that the world does not know. Leaving out one that still exists would lose data. */
    static void dropOrRefuse(StateReader in, String name, Class<?> kind) {
        String className = in.section(name).getText("class");
        if (exists(className, kind)) {
            throw in.error(name, "is not registered with this world. Add " + className + " to WorldBuilder.saves()");
        }
        in.drop(name);
    }

    // The class is not initialised, so none of its code runs.
    private static boolean exists(String className, Class<?> kind) {
        try {
            return kind.isAssignableFrom(
                    Class.forName(className, false, Thread.currentThread().getContextClassLoader()));
        } catch (ClassNotFoundException | LinkageError e) {
            return false;
        }
    }
}
