package quiver.bench.mixed;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.EntitySubscription;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MixtureTest {
    private static final int SIZE = 3000;

    @ParameterizedTest
    @ValueSource(strings = {"quiver", "quiverOrdinary", "dominion"})
    void everyLibraryEndsUpWhereArtemisDoes(String contender) {
        assertThat(checksums(contender)).doesNotHaveDuplicates().isEqualTo(checksums("artemis"));
    }

    @Test
    void bothWorldsSubscriptionsHaveAsManyMembers() {
        List<Integer> expected = membersAfterChurn("artemis");
        assertThat(expected).anyMatch(members -> members > SIZE / 2).allMatch(members -> members < SIZE);
        assertThat(membersAfterChurn("quiverOrdinary")).isEqualTo(expected);
    }

    private static List<Long> checksums(String contender) {
        Mixture mixture = Mixture.of(contender, SIZE);
        long atFirst = mixture.checksum();
        long fresh = checksumAfterFrames(mixture);
        mixture.churn();
        return List.of(atFirst, fresh, checksumAfterFrames(mixture));
    }

    private static long checksumAfterFrames(Mixture mixture) {
        for (int frame = 0; frame < 40; frame++) {
            mixture.frame();
        }
        return mixture.checksum();
    }

    private static List<Integer> membersAfterChurn(String contender) {
        ArtemisMixture mixture = (ArtemisMixture) Mixture.of(contender, SIZE);
        List<EntitySubscription> subscriptions = mixture.subscribe(200);
        assertThat(subscriptions).hasSize(200).doesNotHaveDuplicates();
        mixture.churn();
        return subscriptions.stream().map(each -> each.getEntities().size()).toList();
    }
}
