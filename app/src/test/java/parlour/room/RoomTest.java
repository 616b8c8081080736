package parlour.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.room.Guests.guest;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.FamilyFilter;
import parlour.text.Language;
import parlour.text.TooLargeException;

class RoomTest {
    private static final RoomCopy PICNIC = new RoomCopy.OfFillIn("picnic", "Picnic", "");

    private final Random random = new Random(1);
    private final Room room = Room.EMPTY.join(guest("a", "Ann"), random);

    @ParameterizedTest
    @ValueSource(strings = {"BCDFGH", "bcdfgh", " bcd fgh ", "BCD-FGH.", "ＢＣＤＦＧＨ"})
    void aCodeIsReadAsAChildTypesIt(String typed) {
        assertThat(RoomCode.parse(typed)).contains(new RoomCode("BCDFGH"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "BCDFG", "BCDFGHJ", "BCDFG0", "ABCDEF"})
    void anythingElseIsNoCode(String typed) {
        assertThat(RoomCode.parse(typed)).isEmpty();
    }

    @Test
    void aPlayerWhoComesBackIsTheSamePlayerEvenToALockedRoom() {
        Room locked = room.set(settings -> settings.withLocked(true));

        assertThat(locked.join(guest("a", "Someone else"), random)).isEqualTo(locked);
        assertThatThrownBy(() -> locked.join(guest("b", "Ben"), random)).hasMessageContaining("locked");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ann", " ANN ", "A n n", "An\u200Bn", "Ａｎｎ"})
    void nobodyCanPassForAnotherPlayer(String nickname) {
        assertThatThrownBy(() -> room.join(guest("b", nickname), random))
                .hasMessageContaining("already has that nickname");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \t", "\u3164", "\u200D", "\0"})
    void aNicknameMustShow(String nickname) {
        assertThatThrownBy(() -> room.join(guest("b", nickname), random)).hasMessage("Please type a nickname.");
    }

    @Test
    void aNicknameIsOneTidyLineOfUpToTwentyLetters() {
        assertThat(nicknameFor("\tZoë\u00A0\r\n 🦊\u202E")).isEqualTo("Zoë 🦊");
        assertThat(nicknameFor("🦊".repeat(20))).isEqualTo("🦊".repeat(20));
        assertThatThrownBy(() -> nicknameFor("x".repeat(21))).isInstanceOf(TooLargeException.class);
    }

    @Test
    void theFilterReadsNicknamesUntilTheHostTurnsItOff() {
        assertThat(nicknameFor("Scunthorpe class")).isEqualTo("Scunthorpe class");
        assertThatThrownBy(() -> nicknameFor("sh1t")).isInstanceOf(BadInputException.class);

        Room unfiltered = room.set(settings -> settings.withFiltered(false));
        assertThat(unfiltered.join(guest("b", "sh1t"), random).roster().players())
                .hasSize(2);
    }

    @Test
    void aRoomHoldsTwoHundred() {
        Room filling = Room.EMPTY;
        for (int i = 0; i < 200; i++) {
            filling = filling.join(guest("v" + i, "Pupil " + i), random);
        }
        Room full = filling;

        assertThatThrownBy(() -> full.join(guest("late", "Late"), random))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("200");
    }

    @Test
    void aNewcomerNeverTakesTheIdOfSomeoneWhoLeft() {
        assertThat(room.leave("a", random)
                        .join(guest("b", "Ben"), random)
                        .roster()
                        .players())
                .containsExactly(new Player(2, "b", "Ben"));
    }

    @Test
    void handingInATitleAgainKeepsBothAndTheyOutlastTheirWriter() {
        Room after = room.handIn("a", work("first", "The Cave", 10))
                .handIn("a", work("second", "the cave", 10))
                .leave("a", random);

        assertThat(after.copies()).containsExactlyInAnyOrder("first", "second");
        assertThat(after.handIns().all())
                .extracting(after.handIns()::label)
                .containsExactly("The Cave", "the cave (2)");
        assertThat(after.handIns().all().get(0).nickname()).isEqualTo("Ann");
    }

    @Test
    void handInsAreLimitedInNumber() {
        Room busy = room;
        for (int i = 0; i < 5; i++) {
            busy = busy.handIn("a", work("id" + i, "Story " + i, 10));
        }
        Room five = busy;

        assertThatThrownBy(() -> five.handIn("a", work("six", "Six", 1))).hasMessageContaining("up to 5 pieces");
        for (int i = 0; i < 10; i++) {
            busy = busy.handIn("a", work("again" + i, "Story 0", 10));
        }
        Room fifteen = busy;
        assertThatThrownBy(() -> fifteen.handIn("a", work("more", "Story 0", 1)))
                .hasMessageContaining("up to 15 pieces");
        assertThatThrownBy(() -> room.handIn("stranger", work("id", "Mine", 1))).hasMessageContaining("not in this");
    }

    @Test
    void aRoomThatHandsOutNicknamesNeverShowsWhatWasTypedAndNeverRunsOut() {
        Room filling = Room.EMPTY.set(settings -> settings.withHandsOutNames(true));
        for (int i = 0; i < 200; i++) {
            filling = filling.join(guest("v" + i, "sh1t"), random);
        }

        assertThat(filling.roster().players())
                .extracting(Player::nickname)
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[A-Z][a-z]+ [A-Z][a-z]+") && FamilyFilter.allows(name));
    }

    @Test
    void aWordIsFilteredInItsOwnLanguage() {
        Room dealt = room.moveTo(FillRound.deal(PICNIC, 1, room.roster(), random));

        assertThat(dealt.answer("a", 0, "negro", "es").fill().missing()).isZero();
        assertThatThrownBy(() -> dealt.answer("a", 0, "negro", "en")).hasMessage("Please choose another word.");
    }

    @Test
    void aNameFromAClassListIsNeverRefused() {
        Room after = room.join(new Newcomer("b", "Ann", true, Language.ENGLISH), random)
                .join(new Newcomer("c", "Dick", true, Language.ENGLISH), random);

        assertThat(after.roster().players()).extracting(Player::nickname).containsExactly("Ann", "Ann 2", "Dick");
    }

    @Test
    void aNicknameIsChangedOrHiddenEverywhereEvenAfterItsOwnerHasLeft() {
        Room left = room.moveTo(FillRound.deal(PICNIC, 1, room.roster(), random))
                .answer("a", 0, "teapot", "en")
                .handIn("a", work("id", "The Cave", 10))
                .leave("a", random);

        Room renamed = left.rename(1, "Ann", "Bo");
        assertThat(renamed.fill().credits(0)).containsExactly("Bo");
        assertThat(renamed.handIns().all().get(0).nickname()).isEqualTo("Bo");
        assertThatThrownBy(() -> renamed.rename(1, "Ann", "Cy")).isInstanceOf(OutOfTurnException.class);

        Room hidden = renamed.hideName(1, "Bo", Language.ENGLISH, random);
        assertThat(hidden.fill().credits(0)).singleElement().asString().matches("\\w+ \\w+");
    }

    @Test
    void aRemovalIsUndoneWithThePlayersWordsEvenInALockedRoom() {
        Room two = room.join(guest("b", "Ben"), random);
        Room dealt = two.moveTo(FillRound.deal(PICNIC, 2, two.roster(), random));
        int slot = dealt.fill().owedBy(new Player(1, "a", "Ann")).orElseThrow();
        Room before = dealt.answer("a", slot, "teapot", "en").set(settings -> settings.withLocked(true));

        Room removed = before.remove(1, random);
        assertThat(removed.remove(1, random)).isEqualTo(removed);
        Room back = removed.putBack(1, random);

        assertThat(back.roster()).isEqualTo(before.roster());
        assertThat(back.fill().slots()).isEqualTo(before.fill().slots());
        assertThatThrownBy(() -> back.putBack(1, random)).isInstanceOf(OutOfTurnException.class);
    }

    @Test
    void someoneWhoHasFinishedOrJoinedAgainCannotBePutBack() {
        Room removed = room.remove(1, random);

        assertThat(removed.leave("a", random).roster().removed()).isEmpty();
        assertThat(removed.join(guest("a", "Annie"), random).roster().removed()).isEmpty();
    }

    private String nicknameFor(String typed) {
        return room.join(guest("b", typed), random)
                .roster()
                .at("b")
                .orElseThrow()
                .nickname();
    }

    private static RoomCopy work(String id, String title, int size) {
        return new RoomCopy.OfStory(id, title, StoryFiles.of("story.ink", "x".repeat(size)));
    }
}
