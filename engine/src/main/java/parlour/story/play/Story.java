package parlour.story.play;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Program;
import parlour.story.run.Runner;
import parlour.story.run.Step;

/** A compiled story with the meaning of Parlour's tags. All its players share one. */
public final class Story {
    private final Program program;
    private final Cover cover;
    private final Runner runner;

    // Worked out when first wanted. Two threads may both do so, and get the same.
    private volatile @Nullable KnownEndings knownEndings;
    private volatile int minutes;

    private Story(Program program, Runner runner) {
        this.program = program;
        this.cover = Cover.of(program.outline().coverTags());
        this.runner = runner.pausingAfter(tag -> Telling.pausesAfter(program, tag));
    }

    /** Reads a program's tags. */
    public static Story of(Program program) {
        return new Story(program, new Runner(program));
    }

    /** The compiled story. */
    public Program program() {
        return program;
    }

    /** What its top tags say. */
    public Cover cover() {
        return cover;
    }

    /** Whether any of its tags plays a sound. */
    public boolean hasSound() {
        return program.outline().media().stream().anyMatch(tag -> tag.name().startsWith("audio"));
    }

    /** About how many minutes one game takes, measured by playing it. */
    public int minutes() {
        if (minutes == 0) {
            minutes = PlayLength.minutes(new Story(program, runner.withBudget(PlayLength.STEPS_A_TURN)));
        }
        return minutes;
    }

    /** The step function, which pauses after each request for text and each {@code RESTART}. */
    public Runner runner() {
        return runner;
    }

    /** What a turn that the runner played shows the player. */
    public List<Paragraph> paragraphsOf(Step played) {
        return Telling.of(program, "", played).paragraphs();
    }

    /** What a turn that the runner played leaves the player to do. */
    public Prompt promptAfter(Step played) {
        return Telling.prompt(program, played);
    }

    /**
     * Whether a turn sends the player straight back to the start. One that names an ending, or tells several lines
     * before its {@code RESTART} tag, ends the story instead, so that its words can be read.
     */
    public boolean restarts(Step played) {
        return Telling.restarts(played);
    }

    KnownEndings knownEndings() {
        KnownEndings known = knownEndings;
        if (known == null) {
            known = new KnownEndings(program);
            knownEndings = known;
        }
        return known;
    }
}
