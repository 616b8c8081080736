package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.app.RoomRounds;
import parlour.app.RoomScene;
import parlour.app.Rooms;
import parlour.room.HandIns.HandIn;
import parlour.room.Room;
import parlour.room.RoomCode;
import parlour.testing.TestDatabases;

class ReleasedRoomsTest {
    private static final RoomCode REVEALING = new RoomCode("BCDFGH");
    private static final RoomCode VOTING = new RoomCode("JKLMNP");

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @ParameterizedTest
    @EnumSource
    void roomsThatVersionOneLeftOpenPlayOn(TestDatabases.Kind kind) throws IOException {
        Rooms rooms = open(kind, "1.0");

        RoomScene fill = rooms.scene(REVEALING);
        assertThat(fill.sheets().get(0).text()).startsWith("We packed a teapot for lunch. Then a walrus");
        assertThat(fill.room().fill().credits(0)).containsExactly("Ann", "Ann", "Zoë");
        assertThat(fill.room().fill().reveal().linesOut()).isEqualTo(2);

        new RoomRounds(rooms).closeVote(VOTING, 3);
        RoomScene story = rooms.scene(VOTING);
        assertThat(story.game().orElseThrow().variables()).containsEntry("pet", "Biscuit");
        assertThat(story.game().orElseThrow().current().prompt().isOver()).isTrue();
        assertThat(story.room().settings().locked()).isTrue();
        assertThat(story.room().handIns().all()).extracting(HandIn::title).containsExactly("Pets");
    }

    @ParameterizedTest
    @EnumSource
    void aRoomInTheSecondFormatKeepsItsPicturesAndItsRemovals(TestDatabases.Kind kind) throws IOException {
        Rooms rooms = open(kind, "1.1");

        rooms.putBack(REVEALING, 3);

        Room room = rooms.scene(REVEALING).room();
        assertThat(room.settings().handsOutNames()).isTrue();
        assertThat(room.fill().words(0)).containsExactly("squishy", "", "teapot");
        assertThat(room.namesLeftBehind()).containsValue("Zoë");
        assertThat(rooms.files(room.handIns().all().get(0).copy()).findMedia("cat.gif"))
                .hasValueSatisfying(picture -> assertThat(picture.isGenuine()).isTrue());
    }

    private Rooms open(TestDatabases.Kind kind, String release) throws IOException {
        Database database = databases.open(kind);
        List<String> rows = Files.readAllLines(Path.of("src/test/resources/released", release, "rooms.sql"));
        rows.forEach(row -> database.write(handle -> handle.execute(row)));
        return new Rooms(database, Clock.systemUTC(), new Random(1));
    }
}
