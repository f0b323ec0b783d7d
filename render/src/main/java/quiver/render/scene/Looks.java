package quiver.render.scene;

/** Says how entities look, from whatever components they have. It is asked about each one shown, for each picture. */
@FunctionalInterface
public interface Looks {
    /** Changes what should differ from the defaults. It may draw on the canvas too, which lies under the entity. */
    void describe(int entity, Look look);
}
