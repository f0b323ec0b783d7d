package quiver.cli;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import quiver.hunt.FileLinks;
import quiver.hunt.Order;
import quiver.state.AtomicFile;

/**
 * A play session as a JSON file: its world, its length, the player's orders, and the state that they led to. Files that
 * the world names are relative to the replay, so that they can be moved together.
 */
record Replay(int quiverReplay, WorldChoice world, int steps, String stateHash, List<Entry> orders) {
    static final int VERSION = 1;

    private static final long MAX_BYTES = 256L << 20;
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(
                    DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** An order, given after so many steps. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Entry(int step, Order order, int x, int y) {
        Entry {
            Objects.requireNonNull(order, "an order has no name");
        }
    }

    Replay {
        Objects.requireNonNull(world, "there is no world");
        Objects.requireNonNull(world.kind(), "the world has no kind");
        orders = List.copyOf(orders);
        for (int i = 0; i < orders.size(); i++) {
            if (orders.get(i).step() < (i == 0 ? 0 : orders.get(i - 1).step())) {
                throw new IllegalArgumentException("order " + (i + 1) + " is out of sequence");
            }
        }
    }

    static Replay read(Path file) throws IOException {
        if (Files.isDirectory(file) || Files.size(file) > MAX_BYTES) {
            throw new IOException(file + " is not a replay, which is a file of at most " + (MAX_BYTES >> 20) + " MiB.");
        }
        try {
            JsonNode root = JSON.readTree(file.toFile());
            int version = root.path("quiverReplay").asInt();
            if (version != VERSION) {
                throw new IOException(file
                        + (version > VERSION
                                ? " is a replay from a newer Quiver."
                                : " is not a replay. Make one with play --record."));
            }
            Replay stored = JSON.treeToValue(root, Replay.class);
            return stored.withWorld(
                    stored.world.withFiles(link -> FileLinks.follow(file, link).toString()));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String line = at == null || at.getLineNr() < 1 ? "" : ":" + at.getLineNr();
            String cause =
                    e.getCause() == null ? e.getOriginalMessage() : e.getCause().getMessage();
            throw new IOException(file + line + ": this is not a whole replay: " + cause, e);
        }
    }

    void write(Path file) throws IOException {
        Replay portable = withWorld(world.withFiles(name -> FileLinks.from(file, Path.of(name))));
        AtomicFile.write(file, List.of(ByteBuffer.wrap(JSON.writeValueAsBytes(portable))));
    }

    private Replay withWorld(WorldChoice other) {
        return new Replay(quiverReplay, other, steps, stateHash, orders);
    }
}
