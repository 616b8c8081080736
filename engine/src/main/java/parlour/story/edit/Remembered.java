package parlour.story.edit;

import java.util.Optional;
import parlour.story.outline.InkNames;
import parlour.story.outline.WrittenVariable;
import parlour.story.syntax.Expr;

/**
 * A thing that a story remembers: a VAR that cards can use.
 *
 * @param title its name in any words
 * @param start the number that a count starts at; for a fact, 1 if it holds from the start
 */
public record Remembered(String name, String title, Sort sort, int start) {
    /** What is remembered. */
    public enum Sort {
        /** Something that is so or not, such as "has the key". */
        FACT,
        /** A whole number, such as "coins". */
        COUNT,
        /** What the reader typed, such as their name. */
        ANSWER
    }

    static Optional<Remembered> of(WrittenVariable variable) {
        Expr value = variable.value();
        if (value instanceof Expr.Truth truth) {
            return Optional.of(new Remembered(variable.name(), variable.title(), Sort.FACT, truth.truth() ? 1 : 0));
        } else if (value instanceof Expr.Whole whole) {
            return Optional.of(new Remembered(variable.name(), variable.title(), Sort.COUNT, whole.number()));
        }
        return Optional.of(new Remembered(variable.name(), variable.title(), Sort.ANSWER, 0))
                .filter(answer -> value instanceof Expr.Quoted);
    }

    /** What stands for its value in a card's text. No keyboard has these brackets, so what is typed stays text. */
    public String token() {
        return "⟦" + title + "⟧";
    }

    /** The line of ink that declares it. */
    public String declaration() {
        String value = switch (sort) {
            case FACT -> String.valueOf(start != 0);
            case COUNT -> String.valueOf(start);
            case ANSWER -> "\"\"";
        };
        return "VAR " + name + " = " + value + InkNames.comment(name, title, false);
    }
}
