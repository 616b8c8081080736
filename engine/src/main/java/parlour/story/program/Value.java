package parlour.story.program;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.text.Message;

/** Anything that an ink variable can hold. Its {@code toString} is what ink prints. */
public sealed interface Value {
    /** What a function gives back when it returns no value. */
    Value NOTHING = new Nothing();

    /** A whole number. */
    static Value of(int number) {
        return number >= 0 && number < Int.SMALL.length ? Int.SMALL[number] : new Int(number);
    }

    /** True or false. */
    static Value of(boolean truth) {
        return truth ? Bool.TRUE : Bool.FALSE;
    }

    /** A string. */
    static Value of(String text) {
        return new Text(text);
    }

    /** The kind of value in words fit for an error, such as "a list". */
    Message kind();

    /** A whole number, which wraps round at 32 bits. */
    record Int(int number) implements Value {
        private static final Int[] SMALL =
                IntStream.range(0, 256).mapToObj(Int::new).toArray(Int[]::new);

        @Override
        public Message kind() {
            return Message.of("run.kind.number");
        }

        @Override
        public String toString() {
            return Integer.toString(number);
        }
    }

    /** A number with a fraction, of ink's 32 bits. */
    record Real(float number) implements Value {
        @Override
        public Message kind() {
            return Message.of("run.kind.decimal");
        }

        @Override
        public String toString() {
            return Float.isFinite(number) ? Decimals.of(number).toString() : Float.toString(number);
        }
    }

    /** True or false, which count as 1 and 0 in sums. */
    record Bool(boolean truth) implements Value {
        private static final Bool TRUE = new Bool(true);
        private static final Bool FALSE = new Bool(false);

        @Override
        public Message kind() {
            return Message.of("run.kind.truth");
        }

        @Override
        public String toString() {
            return Boolean.toString(truth);
        }
    }

    /** A string. */
    record Text(String text) implements Value {
        @Override
        public Message kind() {
            return Message.of("run.kind.text");
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /**
     * An ink list: a set of items.
     *
     * @param items in order of their numbers; {@link ListTable#of} says how ties are ordered
     * @param origins for an empty list, the sorted names of the LISTs that its items came from; otherwise empty
     */
    record Items(List<ListItem> items, List<String> origins) implements Value {
        /** The list with no items and no memory of any. */
        public static final Items EMPTY = new Items(List.of(), List.of());

        /** The list of one item. */
        public static Items of(ListItem item) {
            return new Items(List.of(item), List.of());
        }

        /** The sorted names of the LISTs that this list draws on. */
        public List<String> lists() {
            return items.isEmpty()
                    ? origins
                    : items.stream().map(ListItem::list).distinct().sorted().toList();
        }

        @Override
        public Message kind() {
            return Message.of("run.kind.list");
        }

        @Override
        public String toString() {
            return items.stream().sorted().map(ListItem::name).collect(Collectors.joining(", "));
        }
    }

    /**
     * A place to divert to.
     *
     * @param counter counts visits there, or is -1
     */
    record Target(int address, int counter, String name) implements Value {
        @Override
        public Message kind() {
            return Message.of("run.kind.target");
        }

        @Override
        public String toString() {
            return "DivertTargetValue(" + name + ")";
        }
    }

    /**
     * What a {@code ref} parameter holds.
     *
     * @param depth of the frame whose temporary variable is meant, or {@link #GLOBAL}
     */
    record Reference(int depth, int slot) implements Value {
        /** The depth of a reference to a global variable. */
        public static final int GLOBAL = -1;

        @Override
        public Message kind() {
            return Message.of("run.kind.reference");
        }
    }

    /** The absence of a value. */
    record Nothing() implements Value {
        @Override
        public Message kind() {
            return Message.of("run.kind.nothing");
        }

        @Override
        public String toString() {
            return "";
        }
    }
}
