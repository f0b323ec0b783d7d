package quiver.world;

/** A service that needs its world. Register it with {@link WorldBuilder#service}. */
public interface WorldService {
    /** Called once, in the order services were registered, before any system initialises. */
    void attach(QuiverWorld world);
}
