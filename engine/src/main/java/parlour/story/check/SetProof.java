package parlour.story.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import parlour.story.check.Search.Status;
import parlour.story.check.graph.Effort;
import parlour.story.check.sets.Itinerary;
import parlour.story.check.sets.SetSearch;
import parlour.story.check.slice.SlicedLens;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.Halt;
import parlour.story.check.turn.Ply;
import parlour.story.run.Dice;

/** Runs searches by sets for a check. Nothing that they find is reported until real play has been there too. */
final class SetProof {
    /** The share of a proof's remaining time that an exact search may take. A rough one ends early if it is hopeless. */
    private static final double EXACT_SHARE = 0.8;

    private static final int MOST_MOVES = 40_000;
    private static final int MOVES_BETWEEN_LOOKS = 500;

    private final CheckContext context;
    private final SlicedLens lens;
    private final Allowance whole;
    private final Allowance allowance;
    private final long room;
    private final Mover mover;

    /** @param room the memory that it may take */
    SetProof(CheckContext context, SlicedLens lens, Allowance allowance, long room) {
        this.context = context;
        this.lens = lens;
        this.whole = allowance;
        this.allowance = allowance.next(EXACT_SHARE);
        this.room = room;
        this.mover = Mover.whole(context, null);
    }

    /** Finds every ending and problem. */
    Status searchPlot(boolean seemsEndless) {
        try {
            SetSearch.Maker maker = maker();
            // With no ending there is neither a trap nor a shortest way to find, so it is enough to rule out the rest.
            if (seemsEndless && rulesOut(maker, halt -> !context.findings().hasMet(halt))) {
                return Status.FINISHED;
            }
            SetSearch search =
                    maker.exact(new Finder(() -> true), () -> effort(allowance)).orElseThrow();
            search.halts().forEach(this::confirm);
            if (context.findings().hasEndings() || context.hasEnd()) {
                Set<Integer> lastChances = new HashSet<>();
                search.traps((way, isHopeless) -> confirm(way, isHopeless, lastChances));
            }
            context.progress(search.size());
            return Status.FINISHED;
        } catch (Effort.GivenUp tooHard) {
            return whyGivenUp();
        }
    }

    /** Finds the text that its lens seeks, and pauses if finding some has made a smaller lens possible. */
    Status searchText(BooleanSupplier hasSmallerLens) {
        try {
            SetSearch.Maker maker = maker();
            return rulesOut(maker, halt -> false)
                            || maker.exact(new Finder(() -> !hasSmallerLens.getAsBoolean()), () -> effort(allowance))
                                    .isPresent()
                    ? Status.FINISHED
                    : Status.PAUSED;
        } catch (Effort.GivenUp tooHard) {
            return whyGivenUp();
        }
    }

    private Status whyGivenUp() {
        return allowance.hasTime() ? Status.OUT_OF_MEMORY : Status.OUT_OF_TIME;
    }

    private SetSearch.Maker maker() {
        return new SetSearch.Maker(
                context.story(),
                context.quietRunner(),
                context.tags(),
                context.played(),
                lens,
                context.landmarks().questions());
    }

    private Effort effort(Allowance time) {
        return new Effort(time::hasTime, room);
    }

    /** Whether a rough search finds no halt that is news, and no text but what a little more roaming shows. */
    private boolean rulesOut(SetSearch.Maker maker, Predicate<Halt> isNews) {
        Sceptic sceptic = new Sceptic(isNews);
        try {
            maker.roughly(sceptic, () -> effort(whole));
        } catch (Effort.GivenUp inconclusive) {
            return false;
        }
        for (int moves = 0;
                moves < MOST_MOVES && sceptic.expectsText() && whole.hasTime();
                moves += MOVES_BETWEEN_LOOKS) {
            context.scout(MOVES_BETWEEN_LOOKS, whole);
        }
        return !sceptic.expectsText();
    }

    private void confirm(Halt halt, Itinerary way) {
        Arrival arrival = play(way, new ArrayList<>());
        // Where a loop is blamed depends on where it was entered.
        if (arrival != halt.arrival()
                || !(arrival == Arrival.LOOP || context.findings().hasMet(halt))) {
            throw new Effort.GivenUp("real play goes elsewhere");
        }
    }

    private void confirm(Itinerary way, Predicate<SetSearch.Question> isHopeless, Set<Integer> lastChances) {
        List<Checkpoint> questions = new ArrayList<>();
        play(way, questions);
        int first = IntStream.range(0, questions.size())
                .filter(at -> isHopeless.test(questions.get(at).question()))
                .findFirst()
                .orElseThrow(() -> new Effort.GivenUp("real play goes elsewhere"));
        Checkpoint trapped = questions.get(first);
        OptionalInt before = first == 0
                ? OptionalInt.empty()
                : OptionalInt.of(questions.get(first - 1).address());
        if (before.isEmpty() || lastChances.add(before.getAsInt())) {
            context.findings().trap(trapped.address(), before, trapped.trail());
        }
    }

    private Arrival play(Itinerary way, List<Checkpoint> questions) {
        Dice dice = way.dice();
        Checkpoint here = Checkpoint.start(context.program());
        Arrival arrival = here.arrival();
        for (Ply ply : way.plies()) {
            if (here == null
                    || !allowance.hasTime()
                    || (arrival == Arrival.CHOICES && !here.moves(lens).contains(ply))) {
                throw new Effort.GivenUp("real play goes elsewhere");
            }
            Mover.Result result = mover.move(here, ply, dice);
            arrival = result.arrival();
            here = result.next();
            if (here != null) {
                questions.add(here);
            }
        }
        return arrival;
    }

    private abstract class Watcher implements SetSearch.Listener {
        @Override
        public boolean seeksText() {
            return context.text().seeksAny();
        }

        @Override
        public boolean goesOn() {
            context.progress(0);
            return true;
        }
    }

    /** Listens to an exact search, all of whose states are real. */
    private final class Finder extends Watcher {
        private final BooleanSupplier goesOnAfterNewText;
        private int reached = context.text().reached();

        Finder(BooleanSupplier goesOnAfterNewText) {
            this.goesOnAfterNewText = goesOnAfterNewText;
        }

        @Override
        public void shown(int address) {
            context.text().show(address);
        }

        @Override
        public void halted(Halt halt) {}

        @Override
        public boolean goesOn() {
            boolean isNew = context.text().reached() > reached;
            reached = context.text().reached();
            return super.goesOn() && (!isNew || goesOnAfterNewText.getAsBoolean());
        }
    }

    /** Listens to a rough search, which is worth nothing once it finds a halt that real play has not. */
    private final class Sceptic extends Watcher {
        private final Predicate<Halt> isNews;
        private final BitSet possible = new BitSet();

        Sceptic(Predicate<Halt> isNews) {
            this.isNews = isNews;
        }

        /** Whether it came upon text that real play has yet to show. */
        boolean expectsText() {
            return possible.stream().anyMatch(context.text()::seeks);
        }

        @Override
        public void shown(int address) {
            possible.set(address);
        }

        @Override
        public void halted(Halt halt) {
            if (isNews.test(halt)) {
                throw new Effort.GivenUp("a halt that may not be reachable");
            }
        }
    }
}
