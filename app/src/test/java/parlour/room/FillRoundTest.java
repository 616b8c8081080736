package parlour.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.room.Guests.guest;

import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.text.TooLargeException;

class FillRoundTest {
    private static final RoomCopy COPY = new RoomCopy.OfFillIn("id", "Homework", "");

    private final Random random = new Random(1);

    @ParameterizedTest
    @CsvSource({"1, 8, 1", "3, 8, 1", "8, 8, 1", "9, 8, 2", "30, 8, 4", "200, 1, 200", "200, 500, 1"})
    void everyoneGetsAnEvenShareOverAsFewSheetsAsWillDo(int players, int blanks, int sheets) {
        Room room = playing(players, blanks);

        assertThat(room.fill().sheets()).isEqualTo(sheets);
        IntSummaryStatistics hands = hands(room);
        assertThat(hands.getSum()).isEqualTo((long) sheets * blanks);
        assertThat(hands.getMin()).isPositive().isGreaterThanOrEqualTo(hands.getMax() - 1);
    }

    @Test
    void aRoomPlaysUpToFiveHundredBlanks() {
        assertThatThrownBy(() -> playing(1, 501)).isInstanceOf(TooLargeException.class);
        assertThatThrownBy(() -> playing(1, 0)).hasMessageContaining("no blanks");
    }

    @Test
    void latecomersAllGetAWordButNeverTheOneThatAnotherIsTyping() {
        Room room = playing(0, 8);
        Map<Player, Optional<Integer>> onScreen = new HashMap<>();
        for (int i = 1; i <= 30; i++) {
            Room joined = room.join(guest("v" + i, "Pupil " + i), random);
            onScreen.forEach(
                    (player, slot) -> assertThat(joined.fill().owedBy(player)).isEqualTo(slot));
            Player latecomer = joined.roster().at("v" + i).orElseThrow();
            onScreen.put(latecomer, joined.fill().owedBy(latecomer));
            room = joined;
        }

        assertThat(hands(room).getMin()).isPositive();
        assertThat(room.fill().sheets()).isEqualTo(4);
    }

    @Test
    void aLatecomerDoesNotHoldUpARoundWhoseWordsAreAllIn() {
        assertThat(answerAll(playing(2, 2))
                        .join(guest("late", "Late"), random)
                        .fill()
                        .missing())
                .isZero();
    }

    @Test
    void theFirstToArriveCannotTakeEveryWordFromTheClass() {
        Room room = answerAll(playing(1, 6));
        for (int i = 2; i <= 30; i++) {
            room = room.join(guest("v" + i, "Pupil " + i), random);
        }

        assertThat(hands(room).getMin()).isPositive();
    }

    @Test
    void aWordSentTwiceCountsOnceAndCannotBeChanged() {
        Room answered = playing(1, 2).answer("v1", 0, "teapot", "en");

        assertThat(answered.answer("v1", 0, " teapot ", "en")).isEqualTo(answered);
        assertThatThrownBy(() -> answered.answer("v1", 0, "kettle", "en")).isInstanceOf(OutOfTurnException.class);
    }

    @Test
    void nobodyAnswersForAnother() {
        Room room = playing(2, 2);
        int annsSlot = room.fill().owedBy(room.roster().players().get(0)).orElseThrow();

        assertThatThrownBy(() -> room.answer("v2", annsSlot, "teapot", "en")).hasMessageContaining("someone else's");
        assertThatThrownBy(() -> room.answer("stranger", annsSlot, "teapot", "en"))
                .hasMessageContaining("not in this");
        assertThatThrownBy(() -> room.answer("v1", 2, "teapot", "en")).hasMessage("There is no such blank.");
    }

    @Test
    void aRejectedWordGoesBackToItsPlayerWhoMustGiveAnother() {
        Room room = playing(1, 1).answer("v1", 0, "bum", "en").mendWords(round -> round.reject(0, "bum"), random);

        assertThatThrownBy(() -> room.answer("v1", 0, "B U M", "en")).hasMessage("Please choose another word.");
        assertThat(room.answer("v1", 0, "plum", "en").fill().slots())
                .containsExactly(new Slot(1, "plum", "Pupil 1", ""));
    }

    @Test
    void anApprovalCoversOnlyTheWordsThatTheHostSaw() {
        Room seen = playing(1, 1).answer("v1", 0, "one", "en");
        Room swapped = seen.mendWords(round -> round.reject(0, "one"), random).answer("v1", 0, "two", "en");

        assertThatThrownBy(() -> swapped.approve(seen.fill().given(), words -> 3))
                .hasMessageContaining("new word");
        assertThatThrownBy(() -> swapped.show(1)).isInstanceOf(OutOfTurnException.class);
        assertThatThrownBy(() -> playing(1, 1).approve(0, words -> 3)).hasMessageContaining("still missing");
    }

    @Test
    void theRevealGoesLineByLineAndSheetBySheet() {
        Room room = answerAll(playing(3, 2)).approve(4, words -> 3);
        assertThat(place(room)).containsExactly(0, 1);
        assertThat(place(room.show(-1))).containsExactly(0, 1);
        assertThat(place(room.show(2))).containsExactly(0, 3);
        assertThat(place(room.show(3))).containsExactly(1, 1);
        assertThat(room.show(4).fill().isFinished()).isFalse();
        assertThat(room.show(Integer.MAX_VALUE).fill().isFinished()).isTrue();
    }

    @Test
    void sheetsMayDifferInLength() {
        Room room = answerAll(playing(2, 1)).approve(2, words -> words.contains("word 0") ? 1 : 2);

        assertThat(room.fill().reveal().linesLeft()).isZero();
        assertThat(place(room.show(2))).containsExactly(1, 2);
    }

    @Test
    void rejectingDuringTheRevealPausesItAtTheSameLine() {
        Room paused = answerAll(playing(1, 1))
                .approve(1, words -> 3)
                .show(1)
                .mendWords(round -> round.reject(0, "word 0"), random);
        Room answered = paused.answer("v1", 0, "plum", "en");

        assertThat(answered.fill().reveal().approved()).isFalse();
        assertThat(place(answered.approve(2, words -> 3))).containsExactly(0, 2);
    }

    @Test
    void theDictionaryFillsOnlyWhatIsMissingAndTakesNoCredit() {
        Room room = playing(1, 2)
                .answer("v1", 0, "teapot", "en")
                .mendWords(round -> round.supplyMissing((question, used) -> Optional.of("not " + used.get(0))), random);

        assertThat(room.fill().slots())
                .containsExactly(new Slot(1, "teapot", "Pupil 1", ""), new Slot(1, "not teapot", "", ""));
    }

    @Test
    void oneWhoLeavesKeepsTheirWordsButOneWhoIsRemovedDoesNot() {
        Room room = answerAll(playing(2, 4));

        assertThat(room.leave("v1", random).fill().slots())
                .isEqualTo(room.fill().slots());
        assertThat(room.remove(1, random).fill().missing()).isEqualTo(2);
        assertThat(room.remove(1, random).fill().slots()).allMatch(slot -> slot.player() == 2);
        assertThat(room.approve(4, words -> 3).remove(1, random).fill().slots())
                .allMatch(Slot::isFilled)
                .noneMatch(slot -> slot.by().equals("Pupil 1"));
    }

    @Test
    void howeverPlayersComeAndGoEveryMissingWordIsSomeones() {
        for (int game = 0; game < 200; game++) {
            Room room = playing(random.nextInt(6), 1 + random.nextInt(8));
            for (int step = 0; step < 30; step++) {
                List<Player> players = room.roster().players();
                int move = players.isEmpty() ? 0 : random.nextInt(5);
                Player player = players.isEmpty() ? null : players.get(random.nextInt(players.size()));
                room = switch (move) {
                    case 0, 1 -> room.join(guest("late" + step, "Late " + step), random);
                    case 2 -> room.leave(player.visitor(), random);
                    case 3 -> room.remove(player.id(), random);
                    default -> answerOne(room, player);
                };
                if (!room.roster().players().isEmpty()) {
                    assertThat(answerAll(room).fill().missing()).isZero();
                }
            }
        }
    }

    private Room playing(int players, int blanks) {
        Room room = Room.EMPTY;
        for (int i = 1; i <= players; i++) {
            room = room.join(guest("v" + i, "Pupil " + i), random);
        }
        return room.moveTo(FillRound.deal(COPY, blanks, room.roster(), random));
    }

    private static Room answerAll(Room start) {
        Room room = start;
        for (Player player : room.roster().players()) {
            while (room.fill().owedBy(player).isPresent()) {
                room = answerOne(room, player);
            }
        }
        return room;
    }

    private static Room answerOne(Room room, Player player) {
        return room.fill()
                .owedBy(player)
                .map(slot -> room.answer(player.visitor(), slot, "word " + slot, "en"))
                .orElse(room);
    }

    private static IntSummaryStatistics hands(Room room) {
        return room.roster().players().stream()
                .mapToInt(player -> room.fill().hand(player).size())
                .summaryStatistics();
    }

    private static List<Integer> place(Room room) {
        return List.of(room.fill().reveal().sheet(), room.fill().reveal().linesOut());
    }
}
