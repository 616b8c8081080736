package parlour.twine.model;

import java.util.List;
import java.util.function.Consumer;

/** An expression. Its operators are spelt as in ink, with {@code ?} for "contains". */
public sealed interface Term {
    /** A number. */
    record Numeral(double value) implements Term {}

    /** A string. */
    record Quoted(String text) implements Term {}

    /** True or false. */
    record Truth(boolean value) implements Term {}

    /** A variable, with its {@code $} or {@code _}. The part of an object has a dot in its name. */
    record Named(String name) implements Term {}

    /** An operator or a function. One that the writer does not know is what cannot be translated. */
    record Call(String name, List<Term> arguments) implements Term {}

    /** An operator or a function, with nothing worked out. */
    static Term call(String name, Term... arguments) {
        return new Call(name, List.of(arguments));
    }

    /** Whether this calls the operator or function of a name. */
    default boolean is(String name) {
        return this instanceof Call call && call.name().equals(name);
    }

    /** The arguments of a call, and none of anything else. */
    default List<Term> arguments() {
        return List.of();
    }

    /** Whether it is a plain number, string or truth. */
    default boolean isLiteral() {
        return !(this instanceof Named || this instanceof Call);
    }

    /** Whether it is an array of literals. */
    default boolean isFixedArray() {
        return is("array") && arguments().stream().allMatch(Term::isLiteral);
    }

    /** How a literal prints, and nothing for any other term. */
    default String printed() {
        if (this instanceof Numeral number) {
            double value = number.value();
            return value == (long) value ? Long.toString((long) value) : Double.toString(value);
        }
        if (this instanceof Truth truth) {
            return Boolean.toString(truth.value());
        }
        return this instanceof Quoted quoted ? quoted.text() : "";
    }

    /** Visits this term and those inside it. */
    default void walk(Consumer<Term> visitor) {
        visitor.accept(this);
        arguments().forEach(argument -> argument.walk(visitor));
    }
}
