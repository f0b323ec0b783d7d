package quiver.harness.fork;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** The private folder through which the gate and one JMH run talk. Messages are small, and each is written once. */
public record Mailbox(Path folder) {
    public Path socket() {
        return folder.resolve("s");
    }

    /** What the run printed. */
    public Path log() {
        return folder.resolve("log");
    }

    /** One line on why the run failed, if it knew. */
    public Path cause() {
        return folder.resolve("cause");
    }

    public Path recording() {
        return folder.resolve("stacks.jfr");
    }

    /** Leaves a request or its answer, replacing the last one. */
    public void put(Serializable message) throws IOException {
        try (ObjectOutputStream out = new ObjectOutputStream(Files.newOutputStream(folder.resolve("message")))) {
            out.writeObject(message);
        }
    }

    public <T> T take(Class<T> type) throws IOException {
        try (ObjectInputStream in = new ObjectInputStream(Files.newInputStream(folder.resolve("message")))) {
            return type.cast(in.readObject());
        } catch (ClassNotFoundException e) {
            throw new IOException("The harness changed while the gate was running.", e);
        }
    }
}
