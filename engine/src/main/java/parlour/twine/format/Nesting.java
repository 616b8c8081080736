package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;

/**
 * Gathers a passage's constructs, with a stack of what has been opened and not yet closed. Real passages leave marks
 * unmatched, and a stack mends that without reading anything twice.
 */
final class Nesting {
    static final int DEEPEST = 150;
    private static final int DEEPEST_STYLE = 30;

    /** Something opened. Its content goes to {@code closed}, or to {@code abandoned} if its close never comes. */
    static final class Level {
        final String name;
        final List<Construct> content = new ArrayList<>();

        /** The conditional that an "else" here would continue. */
        @Nullable
        Conditional lastConditional;

        private final boolean firm;
        private final Consumer<List<Construct>> closed;
        private final Consumer<List<Construct>> abandoned;

        private Level(
                String name, boolean firm, Consumer<List<Construct>> closed, Consumer<List<Construct>> abandoned) {
            this.name = name;
            this.firm = firm;
            this.closed = closed;
            this.abandoned = abandoned;
        }
    }

    private final String passage;
    private final List<Level> levels = new ArrayList<>();
    private final StringBuilder words = new StringBuilder();

    Nesting(String passage) {
        this.passage = passage;
        levels.add(new Level("", true, content -> {}, content -> {}));
    }

    void words(String text) {
        words.append(text);
    }

    void add(Construct construct) {
        top().content.add(construct);
    }

    void addAll(List<Construct> constructs) {
        top().content.addAll(constructs);
    }

    /** Opens a hook or a macro, past which no style can be closed. */
    void open(String name, Consumer<List<Construct>> closed, Consumer<List<Construct>> abandoned) {
        if (levels.size() > DEEPEST) {
            throw new TooLargeException(Message.of("twine.tooDeep", passage, DEEPEST));
        }
        top();
        levels.add(new Level(name, true, closed, abandoned));
    }

    /** Opens a style or an HTML element. Past a depth these are only unclosed tags piling up, and are ignored. */
    void openStyle(String name, Consumer<List<Construct>> closed, Consumer<List<Construct>> abandoned) {
        if (levels.size() < DEEPEST_STYLE) {
            top();
            levels.add(new Level(name, false, closed, abandoned));
        }
    }

    /** Takes the mark of a style that has the same at both ends, if one is here. Each is listed with its HTML tag. */
    boolean takeStyle(PassageCursor in, String[][] styles) {
        // The slashes of a web address are no mark.
        if (in.take("://")) {
            words("://");
            return true;
        }
        for (String[] style : styles) {
            if (in.take(style[0])) {
                toggle(style[0], style[1]);
                return true;
            }
        }
        return false;
    }

    /** A mark with no partner is text. */
    private void toggle(String mark, String tag) {
        if (!close(mark, false)) {
            openStyle(mark, content -> add(new Styled(tag, content)), content -> {
                words(mark);
                addAll(content);
            });
        }
    }

    /** Opens a style that the end of the line closes. */
    void styleLine(String tag) {
        Consumer<List<Construct>> style = content -> add(new Styled(tag, content));
        openStyle("\n", style, style);
    }

    /** Ends a line of the source, which need not end one on the page. */
    void endLine(boolean shows) {
        close("\n", false);
        add(shows ? new LineEnd() : new Words(" "));
    }

    /** Closes the latest level of a name, if there is one within reach. */
    boolean close(String name, boolean firm) {
        for (int at = levels.size() - 1; at > 0; at--) {
            if (levels.get(at).name.equals(name)) {
                abandonAbove(at);
                Level level = pop();
                level.closed.accept(level.content);
                return true;
            }
            if (levels.get(at).firm && !firm) {
                break;
            }
        }
        return false;
    }

    boolean isInside(String name) {
        return levels.stream().anyMatch(level -> level.name.equals(name));
    }

    /** The innermost hook or macro, or the passage itself. */
    Level enclosing() {
        int at = levels.size() - 1;
        while (!levels.get(at).firm) {
            at--;
        }
        return levels.get(at);
    }

    /** The innermost level, with all the words so far in it. */
    Level top() {
        Level top = levels.get(levels.size() - 1);
        if (words.length() > 0) {
            top.content.add(new Words(words.toString()));
            words.setLength(0);
        }
        return top;
    }

    List<Construct> finish() {
        abandonAbove(0);
        return top().content;
    }

    private void abandonAbove(int at) {
        while (levels.size() > at + 1) {
            Level level = pop();
            level.abandoned.accept(level.content);
        }
    }

    private Level pop() {
        top();
        return levels.remove(levels.size() - 1);
    }
}
