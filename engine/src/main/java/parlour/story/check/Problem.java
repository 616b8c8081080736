package parlour.story.check;

import java.util.Locale;
import java.util.Optional;
import parlour.story.play.PlayPath;
import parlour.story.program.Program;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Something wrong with a story.
 *
 * @param wording what is wrong and how to mend it, in a plain sentence or two
 * @param sourceLine the line as its author wrote it, or empty
 * @param lastLine where a passage of unreachable text ends; for the other kinds, the problem's own line
 * @param scene the knot or {@code knot.stitch} that it is in; empty at the top of the story, and where play did not
 *     find it
 * @param trail a way to meet it, if play found it
 */
public record Problem(
        Kind kind,
        Position position,
        Message wording,
        String sourceLine,
        int lastLine,
        String scene,
        Optional<Trail> trail) {
    /** The kinds of problem, in the order to mend them. */
    public enum Kind {
        SYNTAX,
        NOTHING_SHOWN,
        RUNTIME_ERROR,
        DEAD_END,
        ENDLESS_LOOP,
        TRAP,
        LOOSE_END,
        MEDIA,
        MARKUP,
        COMPILER,
        UNREACHABLE;

        /** What people call it, such as {@code Dead end}. */
        public Message label() {
            return Message.of("check.kind." + id());
        }

        /** Its label in English. */
        public String title() {
            return label().toString();
        }

        /** What JSON calls it, such as {@code dead-end}. */
        public String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        /** Whether a story can have it and still pass. */
        public boolean isWarning() {
            return compareTo(TRAP) > 0;
        }
    }

    /** A problem that reading the source shows. */
    static Problem of(Kind kind, Diagnostic diagnostic) {
        Position position = diagnostic.position();
        Message wording = diagnostic.explanation();
        return new Problem(kind, position, wording, diagnostic.sourceLine(), position.line(), "", Optional.empty());
    }

    /** A problem with the instruction at an address. */
    static Problem at(Kind kind, Program program, int address, Message wording, Optional<Trail> trail) {
        Diagnostic place = program.diagnostic(address, wording);
        String scene = program.sceneAt(address).name();
        return new Problem(
                kind,
                place.position(),
                wording,
                place.sourceLine(),
                place.position().line(),
                scene,
                trail);
    }

    /** This problem as a passage that goes on to a later line. */
    Problem upTo(int line) {
        return new Problem(kind, position, wording, sourceLine, line, scene, trail);
    }

    /** Its wording in English. */
    public String message() {
        return diagnostic().message();
    }

    /** Its place, wording and source line together. */
    public Diagnostic diagnostic() {
        return new Diagnostic(position, wording, sourceLine);
    }

    /** The way to meet it, written out anew on each call. */
    public Optional<PlayPath> path() {
        return trail.map(Trail::toPath);
    }
}
