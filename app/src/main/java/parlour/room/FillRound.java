package parlour.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;

/**
 * A fill-in whose blanks are dealt among the players, on as many sheets as it takes for everyone to have one.
 *
 * @param questions how many words one sheet asks for
 * @param slots every question of the first sheet, then of the second, and so on
 * @param given how many words have ever been given, by which an approval names the words that the host saw
 */
public record FillRound(String copy, String title, int questions, List<Slot> slots, int given, Reveal reveal)
        implements Round {
    private static final int QUESTION_LIMIT = 500;
    private static final int SLOT_LIMIT = 1_000;

    public FillRound {
        slots = List.copyOf(slots);
    }

    /** Deals a new round for a template that asks so many questions. */
    public static FillRound deal(RoomCopy copy, int questions, Roster roster, RandomGenerator random) {
        if (questions == 0) {
            throw new BadInputException("This fill-in has no blanks, so there is nothing to deal.");
        }
        if (questions > QUESTION_LIMIT) {
            throw new TooLargeException("A room can play a fill-in of up to " + QUESTION_LIMIT + " blanks.");
        }
        Dealer dealer = new Dealer(List.of(), roster.players(), random);
        do {
            dealer.addSheet(questions);
        } while (dealer.slots().size() < roster.players().size());
        dealer.dealLoose();
        return new FillRound(copy.id(), copy.title(), questions, dealer.slots(), 0, Reveal.NOT_BEGUN);
    }

    public int sheets() {
        return slots.size() / questions;
    }

    /** The slots of one sheet, counted from 0. */
    public List<Slot> sheet(int sheet) {
        return slots.subList(sheet * questions, (sheet + 1) * questions);
    }

    /** The words of one sheet. */
    public List<String> words(int sheet) {
        return sheet(sheet).stream().map(Slot::word).toList();
    }

    /** Who gave each word of one sheet. */
    public List<String> credits(int sheet) {
        return sheet(sheet).stream().map(Slot::by).toList();
    }

    /** The slots that were dealt to a player. */
    public List<Integer> hand(Player player) {
        return IntStream.range(0, slots.size())
                .filter(index -> slots.get(index).player() == player.id())
                .boxed()
                .toList();
    }

    /** The slot that a player should fill next. */
    public Optional<Integer> owedBy(Player player) {
        return hand(player).stream()
                .filter(index -> !slots.get(index).isFilled())
                .findFirst();
    }

    /** How many words are still wanted. */
    public int missing() {
        return (int) slots.stream().filter(slot -> !slot.isFilled()).count();
    }

    /** Whether every line of every sheet is out. */
    public boolean isFinished() {
        return reveal.approved() && reveal.shown() == reveal.total();
    }

    /** Takes a player's word. The same word again changes nothing, so a phone may safely send it twice. */
    FillRound answer(Player player, int index, String word) {
        Slot slot = slot(index);
        if (slot.player() != player.id()) {
            throw new OutOfTurnException(Message.of("room.blank.not-yours"));
        }
        if (slot.word().equals(word)) {
            return this;
        }
        if (Typed.alike(slot.rejected(), word)) {
            throw new BadInputException(Message.of("room.word.refused"));
        }
        return fill(index, word, player.nickname());
    }

    /** Takes the host's word for an empty slot. */
    public FillRound supply(int index, String typed) {
        return fill(index, Typed.word(typed, false, ""), "");
    }

    /** Fills each empty slot for which there is a suggestion, given its question and the words already used. */
    public FillRound supplyMissing(BiFunction<Integer, List<String>, Optional<String>> suggest) {
        FillRound round = this;
        for (int index = 0; index < slots.size(); index++) {
            if (!slots.get(index).isFilled()) {
                List<String> used = round.slots.stream().map(Slot::word).toList();
                Optional<String> word = suggest.apply(index % questions, used);
                round = word.isPresent() ? round.supply(index, word.get()) : round;
            }
        }
        return round;
    }

    /** Sends a word back to its player, and stops the reveal until the host has seen the new one. */
    public FillRound reject(int index, String word) {
        Slot slot = slot(index);
        if (!slot.isFilled() || !slot.word().equals(word)) {
            throw new OutOfTurnException();
        }
        return with(replace(index, new Slot(slot.player(), "", "", word)), given, reveal.paused());
    }

    /** Passes the words and begins or resumes the reveal, unless one has come that the host has not seen. */
    FillRound approve(int seen, ToIntFunction<List<String>> linesWith) {
        if (missing() > 0) {
            throw new BadInputException("Some words are still missing. Wait for them, or fill them in first.");
        }
        if (seen != given) {
            throw new OutOfTurnException(Message.of("room.blank.unseen"));
        }
        List<Integer> lines = IntStream.range(0, sheets())
                .mapToObj(sheet -> linesWith.applyAsInt(words(sheet)))
                .toList();
        return with(slots, given, new Reveal(lines, reveal.shown(), true).moved(0));
    }

    /** Shows more lines, or fewer. */
    FillRound show(int more) {
        if (!reveal.approved()) {
            throw new OutOfTurnException();
        }
        return with(slots, given, reveal.moved(more));
    }

    /**
     * Finds a latecomer something to do, on a new sheet if need be. A straggler does not hold up a round whose words are
     * all in, but nor do the first few to arrive take every word from the rest of the class.
     */
    FillRound welcome(Player latecomer, Roster roster, RandomGenerator random) {
        Dealer dealer = new Dealer(slots, roster.players(), random);
        dealer.dealLoose();
        dealer.shareWith(latecomer);
        long leftOut = roster.players().stream()
                .filter(player -> dealer.heldBy(player) == 0)
                .count();
        boolean gathering = reveal.shown() == 0
                && (missing() > 0 || leftOut * 2 > roster.players().size());
        while (gathering && dealer.heldBy(latecomer) == 0 && dealer.slots().size() < SLOT_LIMIT) {
            dealer.addSheet(questions);
            dealer.dealLoose();
        }
        return with(dealer.slots(), given, reveal);
    }

    /** Deals out whatever is owed by players who have gone. */
    FillRound redeal(Roster roster, RandomGenerator random) {
        Dealer dealer = new Dealer(slots, roster.players(), random);
        dealer.dealLoose();
        return with(dealer.slots(), given, reveal);
    }

    /** Takes a player's name off the sheets, and their words too unless the reveal has begun. */
    FillRound strikeOut(int player) {
        List<Slot> kept = new ArrayList<>(slots);
        kept.replaceAll(slot ->
                slot.player() != player ? slot : new Slot(Slot.NOBODY, reveal.shown() > 0 ? slot.word() : "", "", ""));
        return with(kept, given, reveal);
    }

    /** The words that a player has given, by slot. */
    Map<Integer, String> givenBy(Player player) {
        return hand(player).stream()
                .filter(index -> !slots.get(index).by().isEmpty())
                .collect(Collectors.toMap(
                        index -> index, index -> slots.get(index).word()));
    }

    /** Undoes {@link #strikeOut}, wherever nobody has given another word since. */
    FillRound restore(Player player, Map<Integer, String> words) {
        List<Slot> restored = new ArrayList<>(slots);
        words.forEach((index, word) -> {
            Slot slot = slots.get(index);
            if (slot.isFilled()
                    ? slot.word().equals(word) && slot.by().isEmpty()
                    : slot.rejected().isEmpty()) {
                restored.set(index, new Slot(player.id(), word, player.nickname(), ""));
            }
        });
        return with(restored, given + words.size(), reveal);
    }

    FillRound renamed(int player, String nickname) {
        List<Slot> credited = new ArrayList<>(slots);
        credited.replaceAll(slot ->
                slot.player() == player && !slot.by().isEmpty() ? slot.filledWith(slot.word(), nickname) : slot);
        return with(credited, given, reveal);
    }

    private FillRound fill(int index, String word, String by) {
        Slot slot = slot(index);
        if (slot.isFilled()) {
            throw new OutOfTurnException(Message.of("room.blank.filled"));
        }
        return with(replace(index, slot.filledWith(word, by)), given + 1, reveal);
    }

    private Slot slot(int index) {
        if (index < 0 || index >= slots.size()) {
            throw new BadInputException(Message.of("room.blank.no-such"));
        }
        return slots.get(index);
    }

    private List<Slot> replace(int index, Slot slot) {
        List<Slot> changed = new ArrayList<>(slots);
        changed.set(index, slot);
        return changed;
    }

    private FillRound with(List<Slot> newSlots, int newGiven, Reveal newReveal) {
        return new FillRound(copy, title, questions, newSlots, newGiven, newReveal);
    }
}
