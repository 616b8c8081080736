package parlour.story.check;

import java.util.BitSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.slice.Slicer;
import parlour.story.check.slice.Tags;
import parlour.story.check.turn.DrawRange;
import parlour.story.play.Story;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.Runner;

/** What the stages of one check share: the story, its analysis, and everything found so far. */
final class CheckContext {
    /** Each of the analysis, a lens and the landmarks may take one part in so many of the memory. */
    private static final int SHARES = 4;

    private final Story story;
    private final Runner runner;
    private final Runner quietRunner;
    private final Budget budget;
    private final Tags tags;
    private final Slicer slicer;
    private final TextLines text;
    private final Findings findings;
    private final Landmarks landmarks;
    private final Consumer<Progress> watcher;
    private final int[] mentioned;
    private final Census census;
    private final BitSet played = new BitSet();
    private @Nullable Roamer roamer;
    private long states;

    CheckContext(Story story, Runner runner, Budget budget, Allowance allowance, Consumer<Progress> watcher) {
        Program program = story.program();
        this.story = story;
        this.budget = budget;
        this.watcher = watcher;
        tags = new Tags(program);
        slicer = new Slicer(program, tags, allowance::hasTime, budget.bytes() / SHARES);
        text = new TextLines(program);
        this.quietRunner = runner;
        this.runner = runner.observing(text::show);
        findings = new Findings(program);
        census = new Census(program);
        landmarks = new Landmarks(program, budget.bytes() / SHARES);
        mentioned = DrawRange.mentionedIn(program);
    }

    Story story() {
        return story;
    }

    /** The step function, which notes the text that it shows. */
    Runner runner() {
        return runner;
    }

    /** The step function for states that no player may be able to reach. */
    Runner quietRunner() {
        return quietRunner;
    }

    /** Whether "-> END" is written anywhere. */
    boolean hasEnd() {
        return IntStream.range(0, program().size())
                .anyMatch(at -> program().instruction(at).op() == Op.END);
    }

    /** Walks the story for a while, to see its text and what its variables can hold. */
    void scout(long mostMoves, Allowance allowance) {
        if (roamer == null) {
            roamer = new Roamer(this, tags.hasInputs() ? slicer.lens(text.sought()) : slicer.plainLens());
        }
        roamer.roam(mostMoves, allowance);
    }

    Program program() {
        return story.program();
    }

    Tags tags() {
        return tags;
    }

    Slicer slicer() {
        return slicer;
    }

    TextLines text() {
        return text;
    }

    /** The address of every instruction that any search has played, which each of them adds to. */
    BitSet played() {
        return played;
    }

    Findings findings() {
        return findings;
    }

    Landmarks landmarks() {
        return landmarks;
    }

    /** The whole numbers that are written in the story. */
    int[] mentioned() {
        return mentioned;
    }

    Census census() {
        return census;
    }

    int mostStates() {
        return budget.states();
    }

    /** The memory that is left for a search. */
    long room() {
        return budget.bytes() - slicer.bytes() - landmarks.bytes();
    }

    /** The most states that any one search has met. */
    long states() {
        return states;
    }

    /** Tells the watcher how things stand, given the size of the search in hand. */
    void progress(long statesNow) {
        states = Math.max(states, statesNow);
        watcher.accept(new Progress(states, text.coverage(false).percent()));
    }
}
