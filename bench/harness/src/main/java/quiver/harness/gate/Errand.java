package quiver.harness.gate;

import java.io.IOException;
import java.io.Serializable;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;
import quiver.harness.fork.Mailbox;

/** One request to a host, with the folder and socket that serve it. The host's death ends every wait on the socket. */
final class Errand implements AutoCloseable {
    private final Host host;
    private final Workspace workspace;
    private final Mailbox mailbox;
    private final ServerSocketChannel server;
    private volatile @Nullable SocketChannel accepted;

    Errand(Host host, Serializable request, Workspace workspace) throws IOException {
        this.host = host;
        this.workspace = workspace;
        mailbox = new Mailbox(workspace.newFolder());
        mailbox.put(request);
        server = openSocket();
        try {
            server.bind(UnixDomainSocketAddress.of(mailbox.socket()));
        } catch (IOException e) {
            server.close();
            throw new IOException("Cannot open a socket in " + mailbox.folder() + ": " + e.getMessage(), e);
        }
        host.send(mailbox, this::disconnect);
    }

    private static ServerSocketChannel openSocket() throws IOException {
        try {
            return ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        } catch (UnsupportedOperationException e) {
            throw new IOException("The gate needs Unix domain sockets, which this system lacks.", e);
        }
    }

    Mailbox mailbox() {
        return mailbox;
    }

    /** Waits for a fork to connect, or for the host to report that it is done. */
    SocketChannel accept() throws IOException {
        IOUtils.closeQuietly(accepted);
        SocketChannel socket = server.accept();
        accepted = socket;
        return socket;
    }

    /** One line on why the host died. */
    String cause() throws IOException {
        String cause = Files.exists(mailbox.cause()) ? Logs.tail(mailbox.cause()) : host.output();
        return cause.lines().findFirst().orElse("its JVM ended early");
    }

    @Override
    public void close() {
        disconnect();
        workspace.delete(mailbox.folder());
    }

    private void disconnect() {
        IOUtils.closeQuietly(server, accepted);
    }
}
