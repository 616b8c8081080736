package parlour.story.play;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import parlour.story.markup.Markup;
import parlour.story.markup.Prose;
import parlour.story.play.Journal.Entry;
import parlour.story.play.Journal.Roll;
import parlour.story.play.Rolls.Loading;
import parlour.story.program.Scene;
import parlour.story.run.ChoiceName;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.text.Message;
import parlour.text.SplitMix;

/** One player's way through a story so far. It is immutable: each move gives a new game. */
public final class Game {
    /** How many moves into a new game the old one is kept, for a player who did not mean to start again. */
    private static final int SECOND_THOUGHTS = 10;

    /** The moves so far, newest first, shared with the games before this one. */
    private record Past(Entry entry, @Nullable Past earlier, int moves) {}

    private record Opening(
            Story story,
            long seed,
            List<Roll> draws,
            @Nullable Journal abandoned) {}

    private final Opening opening;
    private final @Nullable Past past;
    private final State state;
    private final Scrollback scrollback;

    private Game(Opening opening, @Nullable Past past, State state, Scrollback scrollback) {
        this.opening = opening;
        this.past = past;
        this.state = state;
        this.scrollback = scrollback;
    }

    /** Plays up to the first question. A mistake in the story is never thrown: it shows as {@link Prompt.Failed}. */
    public static Game start(Story story, long seed) {
        return start(story, seed, Loading.FAIR);
    }

    static Game start(Story story, long seed, Loading loading) {
        Rolls rolls = new Rolls(seed, 0, loading);
        var played = story.runner().start(rolls);
        Scrollback shown = Scrollback.of(Telling.of(story.program(), "", played));
        return new Game(new Opening(story, seed, rolls.kept(), null), null, played.state(), shown);
    }

    /** Plays a journal again, as far as it still fits the story. */
    public static Resumed resume(Story story, Journal journal) {
        return resume(story, journal, () -> true);
    }

    /** As {@link #resume(Story, Journal)}, giving up the remaining moves once there is no time left. */
    public static Resumed resume(Story story, Journal journal, BooleanSupplier timeIsLeft) {
        Game game =
                start(story, journal.seed(), Rolls.repeating(journal.opening())).replacing(journal.abandoned());
        for (Entry entry : journal.entries()) {
            Optional<Game> next = timeIsLeft.getAsBoolean() ? Replay.of(entry, game) : Optional.empty();
            if (next.isEmpty()) {
                break;
            }
            game = next.get();
        }
        return new Resumed(game, journal.entries().size() - game.moves());
    }

    /** Takes the option with a number, counted from 1, which must be on offer. */
    public Game choose(int number) {
        return choose(number, Loading.FAIR);
    }

    Game choose(int number, Loading loading) {
        if (!(current().prompt() instanceof Prompt.Choose choose)
                || number < 1
                || number > choose.options().size()) {
            throw new IllegalArgumentException(
                    "There is no option " + number + " at " + current().prompt());
        }
        Rolls rolls = new Rolls(opening.seed(), moves() + 1, loading);
        var played = story().runner().choose(state, number - 1, rolls);
        String words = choose.options().get(number - 1).prose().plain();
        return after(played, words, rolls, turn -> Replay.record(this, number, turn));
    }

    /** Answers a request for text, which the story must be making. */
    Game type(String text) {
        return type(text, Loading.FAIR);
    }

    Game type(@Nullable String text, Loading loading) {
        if (!(current().prompt() instanceof Prompt.Type type)) {
            throw new IllegalStateException("No text is wanted at " + current().prompt());
        }
        String variable = type.variable();
        Rolls rolls = new Rolls(opening.seed(), moves() + 1, loading);
        State told = text == null
                ? state
                : state.with(
                        variable,
                        new Answer.Typed(text)
                                .storedOver(state.variable(variable).orElseThrow()));
        var played = story().runner().resume(told, rolls);
        String words = Prose.of(text == null ? variables().getOrDefault(variable, "") : Markup.inert(text))
                .plain();
        return after(played, words, rolls, turn -> new Move.Typed(variable, text));
    }

    /** The game before its last move or, before the first, the one that was given up for it. Otherwise this game. */
    public Game undo() {
        Journal earlier = past == null ? opening.abandoned() : journal().upTo(moves() - 1);
        return earlier == null ? this : resume(story(), earlier).game();
    }

    /** Whether there is anything to undo. */
    public boolean canUndo() {
        return past != null || opening.abandoned() != null;
    }

    /** The story from the top, with new luck. Undoing that brings this game back. */
    public Game restart() {
        return start(story(), new SplitMix(opening.seed()).split().nextLong())
                .replacing(past == null ? opening.abandoned() : journal().alone());
    }

    /** Whether an answer would move the game on, back or to the start. */
    public boolean isChangedBy(Answer answer) {
        return answer instanceof Answer.Picked
                || answer instanceof Answer.Typed
                || answer == Answer.Command.RESTART
                || (answer == Answer.Command.UNDO && canUndo());
    }

    /** The game after an answer, which is this game if the answer changes nothing. */
    public Game after(Answer answer) {
        if (answer instanceof Answer.Picked picked) {
            return choose(picked.number());
        }
        if (answer instanceof Answer.Typed typed) {
            return type(typed.text());
        }
        return answer == Answer.Command.UNDO ? undo() : answer == Answer.Command.RESTART ? restart() : this;
    }

    /** The story being played. */
    public Story story() {
        return opening.story();
    }

    /** The newest turn, whose prompt is waiting. */
    public Turn current() {
        return scrollback.newest();
    }

    /** The turns still on the screen, oldest first: the latest ones, back to where the story last cleared it. */
    public List<Turn> scrollback() {
        return scrollback.turns();
    }

    /** What to tell the author of a story that ends before it says anything, which is a beginner's first surprise. */
    public Optional<Message> hint() {
        boolean silent = past == null
                && current().prompt() instanceof Prompt.Ended
                && current().paragraphs().isEmpty();
        if (!silent) {
            return Optional.empty();
        }
        return story().program().scenes().stream()
                .filter(scene -> scene.kind() == Scene.Kind.KNOT)
                .findFirst()
                .map(knot -> Message.of("play.never-began", knot.name()));
    }

    /** The background and the repeating sound, as the story has left them. */
    public Ambience ambience() {
        return scrollback.ambience();
    }

    /** The knot or stitch where the game is waiting, which is empty at the top of the story. */
    public String scene() {
        List<Paragraph> lines = current().paragraphs();
        int address = state.choices().isEmpty()
                ? lines.isEmpty() ? -1 : lines.get(lines.size() - 1).address()
                : state.choices().get(0).address();
        return address < 0 ? "" : story().program().sceneAt(address).name();
    }

    /** How many answers have been given. */
    public int moves() {
        return past == null ? 0 : past.moves();
    }

    /** The story's global variables, as it would print them. */
    public Map<String, String> variables() {
        Map<String, String> printed = new LinkedHashMap<>();
        state.variables().forEach((name, value) -> printed.put(name, value.toString()));
        return Collections.unmodifiableMap(printed);
    }

    /** What to save. */
    public Journal journal() {
        Deque<Entry> entries = new ArrayDeque<>();
        for (Past move = past; move != null; move = move.earlier()) {
            entries.addFirst(move.entry());
        }
        return new Journal(opening.seed(), opening.draws(), List.copyOf(entries), opening.abandoned());
    }

    List<ChoiceName> choiceNames() {
        return current().prompt() instanceof Prompt.Choose
                ? state.choices().stream().map(story().runner()::name).toList()
                : List.of();
    }

    private Game after(Step played, String answer, Rolls rolls, Function<Turn, Move> move) {
        boolean restarts = story().restarts(played);
        Step step = restarts ? story().runner().start(rolls) : played;
        Turn turn = Telling.of(story().program(), answer, step);
        Past longer = new Past(new Entry(move.apply(turn), rolls.kept()), past, moves() + 1);
        Game game = new Game(opening, longer, step.state(), restarts ? Scrollback.of(turn) : scrollback.with(turn));
        return moves() == SECOND_THOUGHTS ? game.replacing(null) : game;
    }

    private Game replacing(@Nullable Journal abandoned) {
        return new Game(new Opening(story(), opening.seed(), opening.draws(), abandoned), past, state, scrollback);
    }
}
