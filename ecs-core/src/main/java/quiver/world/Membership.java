package quiver.world;

import com.artemis.Aspect;
import it.unimi.dsi.fastutil.booleans.BooleanArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Who matched an aspect at the last sync, and who has joined or left since rows were last put in order. */
final class Membership {
    final IntArrayList joined = new IntArrayList();
    final IntArrayList left = new IntArrayList();
    final Aspect aspect;

    private final Census census;
    private boolean[] matchByComposition = {};

    Membership(Aspect aspect, Census census) {
        this.aspect = aspect;
        this.census = census;
    }

    boolean contains(int entity) {
        return includes(census.compositionOf(entity));
    }

    boolean includes(int composition) {
        return composition < matchByComposition.length && matchByComposition[composition];
    }

    void include(int composition) {
        matchByComposition = BooleanArrays.grow(matchByComposition, composition + 1);
        matchByComposition[composition] = true;
    }

    boolean hasChanges() {
        return !joined.isEmpty() || !left.isEmpty();
    }

    void forgetChanges() {
        joined.clear();
        left.clear();
    }
}
