package parlour.twine.model;

import java.util.List;
import parlour.text.Message;

/**
 * One part of a passage. Two links may look alike and yet be two, so constructs are told apart by identity. A {@code
 * source} is what the author wrote, kept for the note if ink turns out to have no such thing.
 */
public sealed interface Construct {
    /** The lists of constructs inside this one, in the order written. */
    default List<List<Construct>> parts() {
        return List.of();
    }

    /** The values that this one works out itself. */
    default List<Term> terms() {
        return List.of();
    }

    /** Text within a line. */
    record Words(String text) implements Construct {}

    /** The end of a line. */
    record LineEnd() implements Construct {}

    /** Content inside one of the HTML tags that stories may use, such as {@code b} or {@code h2}. */
    record Styled(String tag, List<Construct> content) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return List.of(content);
        }
    }

    /** A picture, a sound or a web page, as the ink tag that shows it. */
    record Attachment(String tag, String address, String description) implements Construct {}

    /** A value shown as text. */
    record Print(Term value, String source) implements Construct {
        @Override
        public List<Term> terms() {
            return List.of(value);
        }
    }

    /** A variable given a value. */
    record Assignment(String variable, Term value, String source) implements Construct {
        @Override
        public List<Term> terms() {
            return List.of(value);
        }
    }

    /** The first of some branches whose condition holds. */
    record Conditional(List<Branch> branches) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return branches.stream().map(Branch::content).toList();
        }

        @Override
        public List<Term> terms() {
            return branches.stream().map(Branch::condition).toList();
        }

        /** Whether some branch is always taken. */
        public boolean hasElse() {
            return branches.get(branches.size() - 1).condition().equals(Terms.TRUE);
        }
    }

    /** One arm of a {@link Conditional}. An "else" has the condition true. */
    record Branch(Term condition, List<Construct> content, String source) {}

    /**
     * Something to click.
     *
     * @param action what the click does, which ends in a {@link Jump} if it leaves the passage
     * @param once whether the click uses the link up
     * @param guard what must also hold for it to be offered
     */
    record Link(List<Construct> label, List<Construct> action, boolean once, Term guard) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return List.of(label, action);
        }

        @Override
        public List<Term> terms() {
            return List.of(guard);
        }
    }

    /** Leaves for the passage of a name, or winds play back if that is {@link Terms#BACK}. */
    record Jump(Term passage, String source) implements Construct {
        @Override
        public List<Term> terms() {
            return List.of(passage);
        }
    }

    /** Content with a name, by which a {@link Revision} can change it. */
    record Hook(String name, boolean hidden, List<Construct> content) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return List.of(content);
        }
    }

    /** A change to a hook. Ink cannot take words back, so the new ones follow, and only links are withdrawn. */
    record Revision(Kind kind, String hook, List<Construct> content) implements Construct {
        /** What becomes of the hook's own content. */
        public enum Kind {
            REPLACE,
            APPEND,
            PREPEND,
            SHOW
        }

        @Override
        public List<List<Construct>> parts() {
            return List.of(content);
        }
    }

    /**
     * Another passage shown here.
     *
     * @param shared whether it has no links and is the same wherever it is shown, so that it need be written only once
     */
    record Inclusion(String name, boolean shared, List<Construct> content) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return List.of(content);
        }
    }

    /** Waits for the player to type a variable's value. */
    record TextBox(String variable) implements Construct {}

    /** Waits for the player to pick one of some links, whose actions stay in the passage. */
    record Dialog(List<Construct> links) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return List.of(links);
        }
    }

    /** Content said once for each item of an array, which the variable holds meanwhile. */
    record Loop(String variable, Term array, List<Construct> content, String source) implements Construct {
        @Override
        public List<List<Construct>> parts() {
            return List.of(content);
        }

        @Override
        public List<Term> terms() {
            return List.of(array);
        }
    }

    /** Something that will differ from the original, and how. */
    record Loss(Message difference, String source) implements Construct {}
}
