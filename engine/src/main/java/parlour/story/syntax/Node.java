package parlour.story.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.text.Position;

/** One piece of a story's flow. Choices and gathers stand in line with the rest; the compiler nests them. */
public sealed interface Node {
    /** Where it was written. */
    Position at();

    /** Words to show. */
    record Text(Position at, String text) implements Node {}

    /** A sign that shapes the text around it. */
    record Mark(Position at, Mark.Kind kind) implements Node {
        /** Which sign. */
        public enum Kind {
            NEWLINE,
            GLUE,
            BEGIN_TAG,
            END_TAG
        }
    }

    /** A value in braces. */
    record Print(Position at, Expr value) implements Node {}

    /** A divert of any kind. A bare {@code ->->} has an empty target. */
    record Divert(Position at, Divert.Kind kind, String target, List<Expr> arguments) implements Node {
        /** How it goes. */
        public enum Kind {
            JUMP,
            TUNNEL,
            THREAD,
            TUNNEL_RETURN
        }
    }

    /**
     * Content that depends on conditions. The first branch whose test holds is played.
     *
     * @param subject what the tests are compared with, if this is a switch
     */
    record Conditional(Position at, @Nullable Expr subject, List<Branch> branches) implements Node {}

    /** One branch of a conditional; "else" has no test. */
    record Branch(Position at, @Nullable Expr test, List<Node> content) {}

    /** Content that changes from one visit to the next. */
    record Sequence(Position at, Ending ending, boolean shuffled, List<List<Node>> parts) implements Node {
        /** What happens when the parts are used up. */
        public enum Ending {
            STOPPING,
            CYCLE,
            ONCE
        }
    }

    /** Stores a value; {@code x += 1} has been written out as {@code x = x + 1}. */
    record Assign(Position at, String variable, boolean declares, Expr value) implements Node {}

    /** Calls a function and drops its result. */
    record Evaluate(Position at, Expr.Call call) implements Node {}

    /** Leaves a function. */
    record Return(Position at, @Nullable Expr value) implements Node {}

    /** A choice or a gather. */
    sealed interface WeavePoint extends Node {
        /** How many bullets or dashes it has. */
        int depth();

        /** Its name in brackets, or empty. */
        String label();
    }

    /**
     * A choice.
     *
     * @param start the text before any square brackets, shown in the choice and again when it is picked
     * @param own the text inside them
     * @param after the rest of its line
     */
    record Choice(
            Position at,
            int depth,
            String label,
            boolean sticky,
            boolean fallback,
            @Nullable Expr condition,
            List<Node> start,
            List<Node> own,
            List<Node> after)
            implements WeavePoint {
        /** Keeps its lists at their smallest, as a story can have very many. */
        public Choice {
            start = List.copyOf(start);
            own = List.copyOf(own);
            after = List.copyOf(after);
        }
    }

    /** Where the choices above come together again. */
    record Gather(Position at, int depth, String label) implements WeavePoint {}
}
