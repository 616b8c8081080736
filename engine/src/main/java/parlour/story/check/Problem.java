package parlour.story.check;

import java.util.Locale;
import java.util.Optional;
import parlour.story.play.PlayPath;
import parlour.text.Diagnostic;
import parlour.text.Position;

/**
 * Something wrong with a story.
 *
 * @param lastLine where a passage of unreachable text ends; for the other kinds, the problem's own line
 * @param scene the knot or {@code knot.stitch} that it is in; empty at the top of the story and for a syntax error
 * @param path a way to meet it, which syntax errors and unreachable text do not have
 */
public record Problem(Kind kind, Diagnostic diagnostic, int lastLine, String scene, Optional<PlayPath> path) {
    /** The kinds of problem, gravest first. */
    public enum Kind {
        SYNTAX("Mistake"),
        RUNTIME_ERROR("Error"),
        DEAD_END("Dead end"),
        ENDLESS_LOOP("Endless loop"),
        TRAP("Trap"),
        UNREACHABLE("Unreachable text");

        private final String title;

        Kind(String title) {
            this.title = title;
        }

        /** What people call it, such as {@code Dead end}. */
        public String title() {
            return title;
        }

        /** What JSON calls it, such as {@code dead-end}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Whether a story can have it and still pass. */
        public boolean isWarning() {
            return this == UNREACHABLE;
        }
    }

    /** Where it is. */
    public Position position() {
        return diagnostic.position();
    }

    /** What is wrong, in a plain sentence or two. */
    public String message() {
        return diagnostic.message();
    }
}
