package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.app.SavedGames.Outcome;
import parlour.app.SavedGames.Sitting;
import parlour.library.Library;
import parlour.library.ShelvedStory.Playable;
import parlour.library.StoryShelf;
import parlour.store.Saves;
import parlour.story.play.Game;
import parlour.story.play.JournalFormat;
import parlour.testing.Site;
import parlour.testing.TestDatabases;
import parlour.testing.TestDatabases.Kind;
import parlour.text.TooLargeException;

class SavedGamesTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2030-01-01T00:00:00Z"), ZoneOffset.UTC);
    private static final String LOOP = "- (top) Go on?\n+ [On] -> top\n+ [Stop] Done. # ending: win Rest\n-> END";

    @RegisterExtension
    final TestDatabases databases = new TestDatabases();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void ofAnswersSentTogetherToTwoServersOnlyOneCounts(Kind kind) throws IOException {
        String url = databases.freshUrl(kind);
        List<SavedGames> servers = List.of(
                new SavedGames(new Saves(databases.open(url)), CLOCK),
                new SavedGames(new Saves(databases.open(url)), CLOCK));
        Playable story = story(LOOP);

        for (int move = 1; move <= 3; move++) {
            String turn = servers.get(0).open("ann", story).turn();
            List<CompletableFuture<Outcome>> sent = IntStream.range(0, 6)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> servers.get(i % 2).answer("ann", story, turn, "1"), task -> new Thread(task).start()))
                    .toList();

            assertThat(sent.stream().map(CompletableFuture::join))
                    .filteredOn(Outcome::moved)
                    .hasSize(1);
            assertThat(servers.get(1).open("ann", story).game().moves()).isEqualTo(move);
        }
    }

    @ParameterizedTest
    @EnumSource
    void anAnswerToAQuestionThatWasUndoneOrEditedIsNotUsed(Kind kind) throws IOException {
        SavedGames games = new SavedGames(new Saves(databases.open(kind)), CLOCK);
        Playable story = story(LOOP);
        String first = games.open("ann", story).turn();
        String undone = play(games, story, "1", ":undo").turn();

        assertThat(games.answer("ann", story, first, "1").answer()).isEmpty();
        assertThat(games.answer("ann", story(LOOP.replace("+ [On]", "+ [Jump] -> END\n+ [On]")), undone, "1")
                        .answer())
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void endingsOutlastARestartAndBelongToOnePlayer(Kind kind) throws IOException {
        SavedGames games = new SavedGames(new Saves(databases.open(kind)), CLOCK);
        Playable story = story(LOOP);

        play(games, story, "2", "y");

        assertThat(games.open("ann", story).endings().tally()).hasToString("Endings found: 1 of 1");
        assertThat(games.open("bob", story).endings().tally()).hasToString("Endings found: 0 of 1");
        assertThat(games.endingsFound("bob", List.of(story))).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedSaveIsReportedAndKept(Kind kind) throws IOException {
        Saves saves = new Saves(databases.open(kind));
        saves.advance("ann", "tale", new Saves.Save(1, "{oops", "", ""), CLOCK.instant());
        SavedGames games = new SavedGames(saves, CLOCK);
        Playable story = story(LOOP);

        assertThat(games.open("ann", story).notice().orElseThrow().toString()).contains("damaged", "kept");
        assertThat(play(games, story, "1", "1").notice()).isEmpty();
        assertThat(saves.find("ann", "tale").orElseThrow().unreadable()).isEqualTo("{oops");
    }

    @ParameterizedTest
    @EnumSource
    void aGameStopsGrowingAtItsLimitButCanStillBeUndone(Kind kind) throws IOException {
        SavedGames games = new SavedGames(new Saves(databases.open(kind)), CLOCK);
        Playable story = story(LOOP.replace("[On]", "[" + "o".repeat(127 << 10) + "]"));
        play(games, story, "1", "1");

        assertThatThrownBy(() -> play(games, story, "1"))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("256 KB");
        assertThat(play(games, story, ":undo").game().moves()).isOne();
        assertThat(play(games, story, "1", ":restart", "1", "1").game().moves()).isEqualTo(2);
    }

    @Test
    void aGameThatTheReleasedVersionSavedForAStoryHidingABundledOneCarriesOn() throws IOException {
        Saves saves = new Saves(databases.open(Kind.SQLITE));
        Files.writeString(folder.resolve("gull-rock.ink"), LOOP);
        Playable story = new StoryShelf(new Library(folder)).get("gull-rock").orThrow();
        String journal =
                JournalFormat.write(Game.start(story.story(), 1).choose(1).journal());
        saves.advance("ann", "gull-rock", new Saves.Save(1, journal, "WIN Rest", ""), CLOCK.instant());

        Sitting sitting = play(new SavedGames(saves, CLOCK), story, "1");

        assertThat(sitting.game().moves()).isEqualTo(2);
        assertThat(sitting.endings().found()).hasSize(1);
        assertThat(saves.find("ann", "gull-rock").orElseThrow().journal()).isEqualTo(journal);
    }

    @ParameterizedTest
    @EnumSource
    void aFullStoreRefusesMoreUntilIdleGamesExpire(Kind kind) throws IOException {
        Saves saves = new Saves(databases.open(kind));
        saves.advance("bob", "tale", new Saves.Save(1, "x".repeat(1 << 20), "", ""), CLOCK.instant());
        Playable story = story(LOOP);
        SavedGames nearly = new SavedGames(saves, Clock.offset(CLOCK, Duration.ofDays(179)), 1 << 20);
        SavedGames later = new SavedGames(saves, Clock.offset(CLOCK, Duration.ofDays(181)), 1 << 20);

        assertThatThrownBy(() -> play(nearly, story, "1"))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("1 MB");
        assertThat(play(later, story, "1").game().moves()).isOne();
        assertThat(saves.find("bob", "tale")).isEmpty();
    }

    @Test
    void aServerDeletesIdleGamesAsItStartsThoughNobodyOpensAStory() {
        String url = databases.freshUrl(Kind.SQLITE);
        Saves saves = new Saves(databases.open(url));
        saves.advance("bob", "tale", new Saves.Save(1, "{}", "", ""), CLOCK.instant());

        new Site(folder, url, Clock.offset(CLOCK, Duration.ofDays(181)), 0).close();

        assertThat(saves.find("bob", "tale")).isEmpty();
    }

    private static Sitting play(SavedGames games, Playable story, String... answers) {
        Sitting sitting = games.open("ann", story);
        for (String answer : answers) {
            sitting = games.answer("ann", story, sitting.turn(), answer).sitting();
        }
        return sitting;
    }

    private Playable story(String ink) throws IOException {
        Files.writeString(folder.resolve("tale.ink"), ink);
        return new StoryShelf(new Library(folder)).get("tale").orThrow();
    }
}
