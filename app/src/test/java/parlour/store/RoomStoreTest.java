package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.room.Guests.guest;
import static parlour.testing.Eventually.eventually;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.room.FillRound;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.room.RoomCopy;
import parlour.story.files.StoryFiles;
import parlour.testing.Relay;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;

class RoomStoreTest {
    private static final RoomCode CODE = new RoomCode("BCDFGH");
    private static final RoomCode OTHER = new RoomCode("JKLMNP");
    private static final Instant NOON = Instant.parse("2030-01-01T12:00:00Z");

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    private final Random random = new Random(1);

    @ParameterizedTest
    @EnumSource
    void changesFromTwoServersAtOnceAreAllKept(Kind kind) {
        String url = databases.freshUrl(kind);
        List<RoomStore> servers = List.of(new RoomStore(databases.open(url)), new RoomStore(databases.open(url)));
        assertThat(servers.get(0).create(CODE, NOON)).isTrue();
        assertThat(servers.get(1).create(CODE, NOON)).isFalse();

        CompletableFuture.allOf(IntStream.range(0, 30)
                        .mapToObj(i -> CompletableFuture.runAsync(
                                () -> join(servers.get(i % 2), CODE, "Pupil " + i, NOON),
                                work -> new Thread(work).start()))
                        .toArray(CompletableFuture<?>[]::new))
                .join();

        assertThat(servers.get(0).find(CODE).orElseThrow().room().roster().players())
                .hasSize(30);
        assertThat(servers.get(1).versions()).isEqualTo(Map.of(CODE, 31L));
    }

    @ParameterizedTest
    @EnumSource
    void aCopyIsKeptForJustAsLongAsItsRoomNeedsIt(Kind kind) {
        RoomStore store = new RoomStore(databases.open(kind));
        RoomCopy copy = new RoomCopy.OfFillIn("id", "Zoë’s 🦊", "a\0{noun}");
        store.create(CODE, NOON);
        join(store, CODE, "Ann", NOON);
        store.change(CODE, NOON, copy, room -> room.handIn("Ann", copy));
        store.change(CODE, NOON, copy, room -> room.moveTo(FillRound.deal(copy, 1, room.roster(), random)));

        store.change(CODE, NOON, null, room -> room.clearHandIn("id"));
        assertThat(store.copy("id")).contains(copy);
        assertThat(store.copyBytes()).isEqualTo(8);

        store.change(CODE, NOON, null, room -> room.moveTo(null));
        assertThat(store.copy("id")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void anIdleRoomIsDeletedWithAllThatIsInIt(Kind kind) {
        RoomStore store = new RoomStore(databases.open(kind));
        RoomCopy copy = new RoomCopy.OfStory("id", "Mine", StoryFiles.of("story.ink", "Hello"));
        store.create(CODE, NOON);
        store.create(OTHER, NOON);
        join(store, CODE, "Ann", NOON);
        store.change(CODE, NOON, copy, room -> room.handIn("Ann", copy));
        join(store, OTHER, "Ben", NOON.plusSeconds(1));

        store.deleteIdleSince(NOON);

        assertThat(store.all()).extracting(StoredRoom::code).containsExactly(OTHER);
        assertThat(store.copy("id")).isEmpty();
        assertThat(store.change(CODE, NOON, null, room -> Room.EMPTY)).isEmpty();
    }

    @Test
    void aServerHearsOfChangesAndListensAgainAfterAnOutage() throws Exception {
        String url = databases.freshUrl(Kind.POSTGRESQL);
        RoomStore writer = new RoomStore(databases.open(url));
        writer.create(CODE, NOON);
        writer.create(OTHER, NOON);
        List<RoomCode> heard = new CopyOnWriteArrayList<>();
        try (Relay relay = new Relay(url);
                RoomNews ignored = new RoomStore(databases.open(relay.url()))
                        .listen(heard::add)
                        .orElseThrow()) {
            for (RoomCode code : List.of(CODE, OTHER)) {
                eventually(() -> {
                    writer.change(code, NOON, null, room -> room.moveTo(null));
                    assertThat(heard).contains(code);
                });
                relay.cut();
                relay.mend();
            }
        }
    }

    private void join(RoomStore store, RoomCode code, String nickname, Instant when) {
        store.change(code, when, null, room -> room.join(guest(nickname, nickname), random));
    }
}
