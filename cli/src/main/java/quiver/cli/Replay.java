package quiver.cli;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.DeserializationFeature;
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
import quiver.internal.state.AtomicFile;

/**
 * A play session as a JSON file: its world, its length, the player's orders, and the state that they led to. Files that
 * the world names are relative to the replay, so that they can be moved together.
 *
 * <p>The file is one object of at most 32 MiB, which is over a million orders. Its keys are:
 *
 * <ul>
 *   <li>{@code quiverReplay}: the version, 2. Version 1 has the same keys, but its hash was computed another way and is not
 *       compared.
 *   <li>{@code world}: {@code load} and {@code map}, each null or a path from the replay's folder; {@code kind}, {@code
 *       width}, {@code height} and {@code seed}; {@code creatures}, or null to suit the floor; and {@code legend} and {@code
 *       solidLayers{obstacles[],walls[]}} if map options were given.
 *   <li>{@code steps} and {@code stateHash}: the length, and the state at the end.
 *   <li>{@code orders}: each is {@code [step, name, x, y]}, an {@link Order} that was given after that many steps.
 * </ul>
 */
record Replay(
        @JsonProperty(required = true) int quiverReplay,
        @JsonProperty(required = true) WorldChoice world,
        @JsonProperty(required = true) int steps,
        @JsonProperty(required = true) String stateHash,
        @JsonProperty(required = true) List<Entry> orders) {
    static final int VERSION = 2;

    /** Over a million orders, which is a day and a half of running. */
    private static final long MAX_BYTES = 32L << 20;

    /** Binding would keep all of a key that it does not know. */
    private static final int MAX_TOKENS_BESIDE_ORDERS = 10_000;

    private static final int MAX_STRING_LENGTH = 1 << 16;
    private static final ObjectMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(MAX_STRING_LENGTH)
                            .build())
                    .build())
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    /** An order, given after so many steps. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Entry(
            @JsonProperty(required = true) int step,
            @JsonProperty(required = true) Order order,
            @JsonProperty(required = true) int x,
            @JsonProperty(required = true) int y) {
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
            int version = versionOf(file);
            if (version < 1 || version > VERSION) {
                throw new IOException(file
                        + (version > VERSION
                                ? " is a replay from a newer Quiver."
                                : " is not a replay. Make one with play --record."));
            }
            Replay stored = JSON.readValue(file.toFile(), Replay.class);
            return stored.withWorld(
                    stored.world.withFiles(link -> FileLinks.follow(file, link).toString()));
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String line = at == null || at.getLineNr() < 1 ? "" : ":" + at.getLineNr();
            throw new IOException(file + line + ": this is not a whole replay: " + causeOf(e), e);
        }
    }

    /** Version 1 computed the state hash another way, so nothing can be said against one of those. */
    boolean mayEndIn(String hash) {
        return quiverReplay == 1 || stateHash.equals(hash);
    }

    void write(Path file) throws IOException {
        Replay portable = withWorld(world.withFiles(name -> FileLinks.from(file, Path.of(name))));
        byte[] json = JSON.writeValueAsBytes(portable);
        AtomicFile.write(file, sink -> sink.write(ByteBuffer.wrap(json)));
    }

    /** Comes first, since a newer replay may not fit this record. It is 0 if the file gives none. */
    private static int versionOf(Path file) throws IOException {
        int version = 0;
        int tokens = 0;
        try (JsonParser parser = JSON.createParser(file.toFile())) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                JsonStreamContext context = parser.getParsingContext();
                if (token == JsonToken.START_ARRAY && isTopLevel(context.getParent(), "orders")) {
                    parser.skipChildren();
                } else if (token.isScalarValue() && isTopLevel(context, "quiverReplay")) {
                    version = parser.getValueAsInt();
                } else if (++tokens > MAX_TOKENS_BESIDE_ORDERS) {
                    return version > VERSION ? version : 0;
                }
            }
        }
        return version;
    }

    private static boolean isTopLevel(JsonStreamContext context, String key) {
        return context.getNestingDepth() == 1 && key.equals(context.getCurrentName());
    }

    private static String causeOf(JsonProcessingException fault) {
        if (fault instanceof JsonEOFException) {
            return "the file ends in the middle of the JSON";
        }
        if (fault instanceof StreamConstraintsException || fault.getCause() instanceof StreamConstraintsException) {
            return "a value is too long or nested too deep";
        }
        String cause = fault.getCause() == null
                ? fault.getOriginalMessage()
                : String.valueOf(fault.getCause().getMessage());
        return cause.lines().findFirst().orElse("");
    }

    private Replay withWorld(WorldChoice other) {
        return new Replay(quiverReplay, other, steps, stateHash, orders);
    }
}
