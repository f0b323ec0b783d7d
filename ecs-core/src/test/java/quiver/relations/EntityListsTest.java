package quiver.relations;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.utils.IntBag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.internal.storage.IdArrays;

class EntityListsTest {
    private static final int OWNERS = 3;
    private static final int MEMBERS = 1500;

    /** Each length creeps through its block many times, and a longer one comes to have holes at its front. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8, 31, 32, 33, 63, 64, 200})
    void aQueueKeepsItsOrder(int length) {
        IdArrays arrays = new IdArrays();
        EntityLists lists = new EntityLists(arrays, new MemberSlots.ByMember(arrays));
        arrays.cover(MEMBERS);
        IntBag bag = new IntBag(0);
        for (int member = 0; member < MEMBERS; member++) {
            lists.add(0, member);
            if (member >= length) {
                lists.remove(0, member - length);
                assertThat(Ties.ints(lists.copy(0, bag)))
                        .isEqualTo(IntStream.rangeClosed(member - length + 1, member)
                                .toArray());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void listsThatSwellAndEmptyMatchPlainOnes(boolean byPair) {
        IdArrays arrays = new IdArrays();
        EntityLists lists =
                new EntityLists(arrays, byPair ? new MemberSlots.ByPair() : new MemberSlots.ByMember(arrays));
        arrays.cover(MEMBERS);
        IntArrayList[] models = Stream.generate(IntArrayList::new).limit(OWNERS).toArray(IntArrayList[]::new);
        Random random = new Random(1);
        IntBag bag = new IntBag(0);
        for (int wave = 0; wave < 150; wave++) {
            int owner = random.nextInt(OWNERS);
            IntArrayList model = models[owner];
            int wanted = random.nextInt(1 << random.nextInt(10));
            while (model.size() != wanted) {
                boolean adds = model.isEmpty() || (model.size() < wanted) == (random.nextInt(3) > 0);
                int member = random.nextInt(MEMBERS);
                if (!adds) {
                    lists.remove(
                            owner, model.removeInt(random.nextInt(4) == 0 ? model.size() - 1 : member % model.size()));
                } else if (byPair
                        ? !model.contains(member)
                        : Stream.of(models).noneMatch(each -> each.contains(member))) {
                    lists.add(owner, member);
                    model.add(member);
                }
                assertThat(lists.contains(owner, member)).isEqualTo(model.contains(member));
                if (!model.isEmpty()) {
                    assertThat(lists.last(owner)).isEqualTo(model.topInt());
                    assertThat(lists.get(owner, member % model.size())).isEqualTo(model.getInt(member % model.size()));
                }
            }
            for (int each = 0; each < OWNERS; each++) {
                int list = each;
                assertThat(Ties.ints(lists.copy(list, bag))).isEqualTo(models[list].toIntArray());
                assertThat(IntStream.range(0, lists.count(list))
                                .map(i -> lists.get(list, i))
                                .toArray())
                        .isEqualTo(models[list].toIntArray());
            }
        }
    }
}
