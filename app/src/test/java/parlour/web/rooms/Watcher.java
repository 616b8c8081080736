package parlour.web.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Eventually.eventually;

import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import parlour.testing.Client;

/** Reads an event stream until the server ends it. */
final class Watcher {
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> reading;

    Watcher(Client client, String path) {
        Stream<String> body = client.open(client.request(path), HttpResponse.BodyHandlers.ofLines())
                .body();
        reading = CompletableFuture.runAsync(() -> read(body), work -> new Thread(work).start());
    }

    /** All that has been sent so far. */
    String heard() {
        return String.join("\n", lines);
    }

    void awaits(String text) throws InterruptedException {
        eventually(() -> assertThat(heard()).contains(text));
    }

    void awaitsTheEnd() throws InterruptedException {
        eventually(() -> assertThat(reading).isDone());
    }

    private void read(Stream<String> body) {
        try (body) {
            body.forEach(lines::add);
        } catch (UncheckedIOException cutOff) {
            lines.add("cut off");
        }
    }
}
