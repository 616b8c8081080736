package parlour.story.check;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.markup.Prose;
import parlour.story.play.PlayPath;
import parlour.story.run.Choice;
import parlour.story.run.Draw;
import parlour.text.Message;

/** The choices, draws and answers that led somewhere, sharing their past with every trail that branched off. */
public final class Trail {
    static final Trail START = new Trail(null, Kind.CHOICE, 0, "");
    static final int BYTES_A_STEP = 48;

    private enum Kind {
        CHOICE,
        DRAW,
        ANSWER
    }

    private final @Nullable Trail earlier;
    private final Kind kind;
    private final int value;
    /** A choice's words, a draw, or an answer, which is empty where the variable was left as it was. */
    private final Object detail;

    private final int choices;
    private final int length;

    private Trail(@Nullable Trail earlier, Kind kind, int value, Object detail) {
        this.earlier = earlier;
        this.kind = kind;
        this.value = value;
        this.detail = detail;
        this.choices = earlier == null ? 0 : earlier.choices + (kind == Kind.CHOICE ? 1 : 0);
        this.length = earlier == null ? 0 : earlier.length + 1;
    }

    /** This, then the choice at an index. */
    Trail choosing(int index, Choice choice) {
        return new Trail(this, Kind.CHOICE, index + 1, choice.text());
    }

    /** This, then a draw with an outcome. */
    Trail drawing(Draw draw, int outcome) {
        return new Trail(this, Kind.DRAW, outcome, draw);
    }

    /** This, then an answer to a request for text. */
    Trail typing(String answer) {
        return new Trail(this, Kind.ANSWER, 0, answer);
    }

    /** How many characters its newest step keeps. */
    int wordsHeld() {
        return detail instanceof String words ? words.length() : 0;
    }

    /** How many choices it has. */
    public int choices() {
        return choices;
    }

    /** How many choices, draws and answers it has. */
    public int length() {
        return length;
    }

    /** Its last few steps in words, oldest first: a choice's text in quotes, what a draw gives, or what is typed. */
    public List<Message> lastSteps(int most) {
        Deque<Message> steps = new ArrayDeque<>();
        for (Trail step = this; step.earlier != null && steps.size() < most; step = step.earlier) {
            steps.addFirst(step.inWords());
        }
        return List.copyOf(steps);
    }

    private Message inWords() {
        if (detail instanceof Draw draw) {
            return switch (draw.kind()) {
                case RANDOM -> Message.of("check.step.random", draw.min(), draw.max(), value);
                case SHUFFLE -> Message.of("check.step.shuffle", value, draw.max());
                case LIST_RANDOM -> Message.of("check.step.list", value, draw.max());
            };
        } else if (kind == Kind.ANSWER) {
            return detail.equals("") ? Message.of("check.step.anyAnswer") : Message.of("check.step.answer", detail);
        }
        String words = Prose.of(detail.toString()).plain();
        return Message.verbatim(words.startsWith("\"") || words.startsWith("“") ? words : '"' + words + '"');
    }

    /** It as a path that can be typed and replayed. */
    public PlayPath toPath() {
        Deque<Integer> picked = new ArrayDeque<>();
        Deque<Integer> drawn = new ArrayDeque<>();
        Deque<String> answers = new ArrayDeque<>();
        for (Trail step = this; step.earlier != null; step = step.earlier) {
            if (step.kind != Kind.ANSWER) {
                (step.kind == Kind.CHOICE ? picked : drawn).addFirst(step.value);
            } else if (!answers.isEmpty() || !step.detail.equals("")) {
                answers.addFirst(step.detail.toString());
            }
        }
        return new PlayPath(List.copyOf(picked), List.copyOf(drawn), List.copyOf(answers));
    }
}
