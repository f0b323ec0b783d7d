package quiver.stats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@SuppressWarnings({"UnusedVariable", "NonFinalStaticField"})
class StaticInitialisersTest {
    static class Settings {
        static int width;
        static int loads;

        static int load() {
            return ++loads;
        }
    }

    enum Direction {
        EAST(1),
        WEST(-1);

        final int dx;

        Direction(int dx) {
            this.dx = dx;
        }
    }

    static final class Squares {
        static final int[] TABLE = {square(1), square(2)};

        static int square(int root) {
            return root == 0 ? 0 : square(root - 1) + 2 * root - 1;
        }
    }

    static class ReadsASetting {
        static final int WIDTH = Settings.width;
    }

    static final class HasSuchAParent extends ReadsASetting {}

    static final class ReadsAnInheritedSetting extends Settings {
        static final int WIDTH = width;
    }

    static final class CallsAnInheritedMethod extends Settings {
        static final int TEXTURE = load();
    }

    static final class LoadsThroughAHelper {
        static final int TEXTURE = helper();

        static int helper() {
            return Settings.load();
        }
    }

    enum Sprite {
        HERO;

        final int texture = Settings.load();
    }

    static final class SwitchesOnASprite {
        static int height(Sprite sprite) {
            return switch (sprite) {
                case HERO -> 2;
            };
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Settings.class, Direction.class, Squares.class})
    void whatTouchesOnlyItselfIsHarmless(Class<?> type) {
        assertThat(new StaticInitialisers(ClassFile::of).isHarmless(type)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                ReadsASetting.class,
                HasSuchAParent.class,
                ReadsAnInheritedSetting.class,
                CallsAnInheritedMethod.class,
                LoadsThroughAHelper.class,
                Sprite.class
            })
    void whatTouchesAnotherClassIsNot(Class<?> type) {
        assertThat(new StaticInitialisers(ClassFile::of).isHarmless(type)).isFalse();
    }

    @Test
    void preloadingLeavesSuchInitialisersToTheGame() {
        Preloader.preload(List.of(StaticInitialisersTest.class));
        assertThat(Settings.loads).isZero();
        Settings.width = 80;
        assertThat(ReadsASetting.WIDTH).isEqualTo(80);
        assertThat(SwitchesOnASprite.height(Sprite.HERO)).isEqualTo(2);
        assertThat(Settings.loads).isOne();
    }
}
