package quiver.internal.parallel;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Random;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of a {@link Random} in a field while a parallel loop runs, and refuses every draw. A {@link FieldWatch}
 * cannot find the draw afterwards, because the JDK keeps the seed closed.
 */
@SuppressWarnings({"serial", "ReferenceEquality"})
final class RandomTrap extends Random {
    private final Field field;
    private @Nullable Random replaced;

    RandomTrap(Field field) {
        super(0);
        this.field = field;
    }

    static boolean fits(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return (field.getType() == Random.class || field.getType() == RandomGenerator.class)
                && !Modifier.isStatic(field.getModifiers())
                && !owner.isRecord()
                && !owner.isHidden()
                && field.trySetAccessible();
    }

    void install(Object owner) throws IllegalAccessException {
        if (field.get(owner) instanceof Random random && random.getClass() == Random.class) {
            replaced = random;
            field.set(owner, this);
        }
    }

    void remove(Object owner) throws IllegalAccessException {
        if (field.get(owner) == this) {
            field.set(owner, replaced);
        }
        replaced = null;
    }

    @Override
    protected int next(int bits) {
        throw new IllegalStateException("A parallel loop cannot draw from " + FieldWatch.nameOf(field)
                + ", since its numbers would depend on which thread comes first. Draw one salt before the loop, and"
                + " use Rolls in it.");
    }
}
