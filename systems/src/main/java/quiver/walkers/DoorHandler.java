package quiver.walkers;

/** A game's chance to open a closed door, which a walker's rule lets it enter and which is next on its route. */
@FunctionalInterface
public interface DoorHandler {
    /** Returns true if the walker steps on at once, and false if it spends this step on the door or must wait for it. */
    boolean atDoor(int walker, int x, int y);
}
