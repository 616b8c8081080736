package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.room.Guests.guest;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import parlour.room.OutOfTurnException;
import parlour.room.RoomCode;
import parlour.store.Database;
import parlour.story.files.StoryFiles;
import parlour.testing.TestDatabases;
import parlour.text.TooLargeException;

/** Each use is by a new server with a later clock, so these rules hold with nothing kept in memory. */
class RoomsTest {
    private static final Instant OPENED = Instant.parse("2030-01-01T12:00:00Z");

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    private final Random random = new Random(1);
    private Database database;
    private RoomCode code;

    @BeforeEach
    void open() {
        database = databases.open(TestDatabases.Kind.SQLITE);
        code = after(Duration.ZERO).open();
    }

    @Test
    void aRoomIsDeletedADayAfterItsLastChange() {
        after(Duration.ofHours(1)).join(code, guest("a", "Ann"));

        after(Duration.ofHours(25).minusMillis(1)).expire();
        assertThat(after(Duration.ZERO).find(code)).isPresent();

        after(Duration.ofHours(25)).expire();
        assertThat(after(Duration.ZERO).find(code)).isEmpty();
    }

    @Test
    void aDeadlineHoldsOnEveryServerAndPlaysTheWinnerOnce() {
        after(Duration.ZERO).join(code, guest("a", "Ann"));
        rounds(0).timeVotes(code, 0, 30);
        var copy = RoomCopies.of("Loop", StoryFiles.of("a.ink", "- (top) Here.\n+ [One] -> top\n+ [Two] -> top\n"));
        rounds(0).start(code, 0, copy);

        rounds(29).vote(code, 1, "a", 2);
        rounds(29).closeVoteIfDue(code, 1);
        assertThatThrownBy(() -> rounds(30).vote(code, 1, "a", 1)).hasMessage("The vote has closed.");
        rounds(31).closeVoteIfDue(code, 1);
        assertThatThrownBy(() -> rounds(31).closeVoteIfDue(code, 1)).isInstanceOf(OutOfTurnException.class);

        RoomScene scene = after(Duration.ZERO).scene(code);
        assertThat(scene.game().orElseThrow().moves()).isEqualTo(1);
        assertThat(scene.game().orElseThrow().current().answer()).isEqualTo("Two");
        assertThat(scene.room().story().ballot().deadline())
                .isEqualTo(OPENED.plusSeconds(61).toEpochMilli());
    }

    @Test
    void fiveHundredRoomsCanBeOpen() {
        Rooms rooms = after(Duration.ZERO);
        for (int open = 1; open < 500; open++) {
            rooms.open();
        }

        assertThatThrownBy(rooms::open).isInstanceOf(TooLargeException.class).hasMessageContaining("500");
    }

    private RoomRounds rounds(int seconds) {
        return new RoomRounds(after(Duration.ofSeconds(seconds)));
    }

    private Rooms after(Duration time) {
        return new Rooms(database, Clock.fixed(OPENED.plus(time), ZoneOffset.UTC), random);
    }
}
