package quiver.hunt;

import quiver.world.WorldBuilder;

/** Something that goes with one level but is no part of its rules, such as its picture or its sound. */
public interface Attachment {
    /** Adds systems and services, after those of the rules. */
    void addTo(WorldBuilder world, Site site);

    /** Is called once the world is built, while it is still empty. */
    void connect(Hunt level);

    /** Is called whenever the hero becomes an entity of this level. */
    void heroArrived(Hero hero);
}
