package quiver.internal.world;

import quiver.world.QuiverWorld;

/** A service that needs the tables of all systems and services, and that systems may use as they initialise. */
public interface SchemaReader {
    /** Called once, when every service has attached and no system has initialised yet. */
    void readSchema(QuiverWorld world);
}
