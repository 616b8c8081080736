package parlour.web.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.Eventually.eventually;

import java.nio.file.Path;
import java.time.Clock;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.testing.Client;
import parlour.testing.Relay;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;

class SharedDatabaseTest {
    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @TempDir
    Path home;

    /** SQLite sends no notices, so that run shows that a server which hears none still catches up. */
    @ParameterizedTest
    @EnumSource
    void aScreenOnOneServerShowsWhatWasDoneOnAnother(Kind kind) throws Exception {
        String url = databases.freshUrl(kind);
        try (Site one = site(url);
                Site two = site(url)) {
            Classroom room = Classroom.openedBy(one.host());
            Watcher projector = new Watcher(two.host(), "/rooms/" + room.code() + "/screen/events");
            projector.awaits("Come and play");

            room.admit(one.guest(), "Annabel");
            projector.awaits("Annabel");
            room.press("close");
            projector.awaits("event: gone");
        }
    }

    @Test
    void anOutageIsAFriendly503AndThenTheRoundCarriesOn() throws Exception {
        try (Relay relay = new Relay(databases.freshUrl(Kind.POSTGRESQL));
                Site site = site(relay.url())) {
            Classroom.stock(site.library());
            Classroom room = Classroom.openedBy(site.host());
            Client ann = room.admit(site.guest(), "Ann");
            room.press("start", "template", "picnic");
            room.answer(ann, "teapot");
            Watcher projector = new Watcher(room.host(), "/rooms/" + room.code() + "/screen/events");
            projector.awaits("1 of 3 words");

            relay.cut();
            var refused = room.phone(ann);
            assertThat(refused.status()).isEqualTo(503);
            assertThat(refused.text()).contains("Back in a moment");
            assertThat(ann.get("/healthz").status()).isEqualTo(503);

            relay.mend();
            eventually(() -> assertThat(ann.get("/healthz").status()).isEqualTo(200));
            room.answer(ann, "walrus");
            projector.awaits("2 of 3 words");
            assertThat(home.resolve("errors.log")).doesNotExist();
        }
    }

    private Site site(String url) {
        return new Site(home, url, Clock.systemUTC(), 0);
    }
}
