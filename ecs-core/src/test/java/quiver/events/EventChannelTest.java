package quiver.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import quiver.testing.Allocation;

class EventChannelTest {
    private final EventChannel<int[]> channel = new EventChannel<>(() -> new int[1]);
    private final List<Integer> heard = new ArrayList<>();

    private void publish(int value) {
        int[] event = channel.obtain();
        event[0] = value;
        channel.publish(event);
    }

    @Test
    void publishingFromASubscriberDoesNotOverwriteTheEventInFlight() {
        channel.subscribe(event -> {
            if (event[0] > 0) {
                publish(event[0] - 1);
            }
        });
        channel.subscribe(event -> heard.add(event[0]));
        publish(2);
        assertThat(heard).containsExactly(0, 1, 2);
    }

    @Test
    void aSubscriberCanLeaveDuringDeliveryWithoutTheNextBeingSkipped() {
        channel.subscribe(new Consumer<>() {
            @Override
            public void accept(int[] event) {
                heard.add(-event[0]);
                channel.unsubscribe(this);
            }
        });
        channel.subscribe(event -> heard.add(event[0]));
        publish(1);
        publish(2);
        assertThat(heard).containsExactly(-1, 1, 2);
    }

    @Test
    void publishingMakesNoGarbage() {
        channel.subscribe(event -> event[0]++);
        assertThat(Allocation.bytesOnceWarm(1000, () -> publish(1))).isZero();
    }
}
