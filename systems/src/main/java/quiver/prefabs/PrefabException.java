package quiver.prefabs;

/** A fault in a prefab file. The message gives the file, the line and the cause. */
public final class PrefabException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    PrefabException(String message) {
        super(message);
    }
}
