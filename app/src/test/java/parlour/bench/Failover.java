package parlour.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import parlour.testing.Client;
import parlour.testing.Packaged;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;

/** Thirty phones answer as fast as they can, and a third of the way through a server is killed with SIGKILL. */
public final class Failover {
    static final int BLANKS = 300;

    private static final int PLAYERS = 30;

    /** What became of the answers. A failed request is one that the kill cut off or that found no server. */
    record Outcome(int acknowledged, int lost, int repeated, int failedRequests) {}

    private final List<Packaged> servers = new ArrayList<>();
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();
    private final CountDownLatch untilKill = new CountDownLatch(BLANKS / 3);
    private final AtomicInteger requests = new AtomicInteger();
    private final AtomicInteger words = new AtomicInteger();
    private final AtomicInteger failures = new AtomicInteger();
    private final long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(5);

    private Failover() {}

    public static void main(String[] folder) throws Exception {
        System.out.println("| Trial | Acknowledged | Lost | Counted twice | Requests retried |\n|---|--:|--:|--:|--:|");
        for (Kind kind : Kind.values()) {
            TestDatabases databases = new TestDatabases();
            try {
                Outcome outcome = run(Path.of(folder[0], kind.name()), kind, databases.freshUrl(kind));
                System.out.printf(
                        "| %s | %d | %d | %d | %d |%n",
                        kind == Kind.SQLITE ? "SQLite, killed and restarted" : "PostgreSQL, one of two killed",
                        outcome.acknowledged(),
                        outcome.lost(),
                        outcome.repeated(),
                        outcome.failedRequests());
            } finally {
                databases.afterEach(null);
            }
        }
    }

    /** On SQLite the lone server is restarted. On PostgreSQL there are two, and the other carries on alone. */
    static Outcome run(Path home, Kind kind, String database) throws IOException, InterruptedException {
        Path templates = Files.createDirectories(home.resolve("library/templates"));
        Files.writeString(templates.resolve("long.txt"), "I saw my {noun} there.\n".repeat(BLANKS));
        Failover trial = new Failover();
        try {
            for (int i = 0; i < (kind == Kind.SQLITE ? 1 : 2); i++) {
                trial.servers.add(Packaged.serve(home, "--database", database));
            }
            return trial.play();
        } finally {
            trial.servers.forEach(Packaged::close);
        }
    }

    private Outcome play() throws InterruptedException {
        Client host = new Client("").with("Authorization", "Bearer " + Site.HOST_KEY);
        send(host, "/rooms");
        String room = send(host, "/rooms", "new", "").path();
        String code = room.substring("/rooms/".length());
        List<Client> phones =
                IntStream.range(0, PLAYERS).mapToObj(n -> join(code, n)).toList();
        send(host, room + "/start", "turn", "0", "template", "long");

        CompletableFuture<?>[] answering = phones.stream()
                .map(phone ->
                        CompletableFuture.runAsync(() -> answerAll(phone, code), work -> new Thread(work).start()))
                .toArray(CompletableFuture<?>[]::new);
        untilKill.await(2, TimeUnit.MINUTES);
        servers.get(0).kill();
        if (servers.size() == 1) {
            servers.get(0).start();
        }
        CompletableFuture.allOf(answering).join();

        String seen = send(host, room).hidden().get("seen");
        send(host, room + "/approve", "turn", "1", "seen", seen);
        List<String> printed = Arrays.asList(send(host, room + "/sheets").body().split("[^a-z0-9]+"));
        int lost = (int)
                acknowledged.stream().filter(word -> !printed.contains(word)).count();
        int repeated = (int) acknowledged.stream()
                .filter(word -> Collections.frequency(printed, word) > 1)
                .count();
        return new Outcome(acknowledged.size(), lost, repeated + Integer.parseInt(seen) - BLANKS, failures.get());
    }

    private Client join(String code, int number) {
        Client phone = new Client("");
        send(phone, "/join");
        send(phone, "/join", "code", code, "nickname", "Pupil " + number);
        return phone;
    }

    /** Each word is new, so one that was acknowledged and then lost would be missing from the sheet. */
    private void answerAll(Client phone, String code) {
        Map<String, String> form = send(phone, "/join/" + code).hidden();
        while (form.containsKey("slot")) {
            String word = "word" + words.incrementAndGet();
            Client.Reply reply = send(
                    phone,
                    "/join/" + code + "/answer",
                    "turn",
                    form.get("turn"),
                    "slot",
                    form.get("slot"),
                    "word",
                    word);
            acknowledged.add(word);
            untilKill.countDown();
            form = reply.hidden();
        }
    }

    /** Sends each request to the next server in turn, as a plain load balancer does, until one answers. */
    private Client.Reply send(Client client, String path, String... fields) {
        while (System.nanoTime() - deadline < 0) {
            String url =
                    servers.get(requests.incrementAndGet() % servers.size()).url(path);
            try {
                Client.Reply reply = fields.length == 0 ? client.get(url) : client.post(url, fields);
                if (reply.status() != 200) {
                    throw new AssertionError(path + " gave " + reply.status() + ": " + reply.text());
                }
                return reply;
            } catch (UncheckedIOException serverIsDead) {
                failures.incrementAndGet();
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(200));
            }
        }
        throw new AssertionError("No server answered " + path);
    }
}
