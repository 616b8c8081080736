package parlour.story.bytecode;

import java.util.List;
import java.util.Map;

/** One element of a container. */
public sealed interface Code
        permits Container,
                Command,
                Code.Text,
                Code.Whole,
                Code.Decimal,
                Code.Truth,
                Code.Items,
                Code.Operation,
                Code.Divert,
                Code.VariableDivert,
                Code.External,
                Code.Address,
                Code.Pointer,
                Code.Get,
                Code.Count,
                Code.Assign,
                Code.Choice,
                Code.Tag,
                Code.Broken {
    /** The temporary variable that says where to go back to from the text that a choice shares with its body. */
    String RETURN_VARIABLE = "$r";

    /** Whether a divert comes back. */
    enum Style {
        JUMP,
        FUNCTION,
        TUNNEL
    }

    /** Words or a line break; in an expression, a string. */
    record Text(String text) implements Code {}

    /** A whole number. */
    record Whole(int number) implements Code {}

    /** A number with a fraction. */
    record Decimal(float number) implements Code {}

    /** True or false. */
    record Truth(boolean truth) implements Code {}

    /** A list: the numbers of its items by {@code List.item}, and the LISTs that it draws on if it is empty. */
    record Items(Map<String, Integer> items, List<String> origins) implements Code {}

    /** An operator or a pure built-in function. */
    record Operation(String symbol) implements Code {}

    /** A divert to a fixed place; a conditional one pops its condition. */
    record Divert(Style style, Place to, boolean conditional) implements Code {}

    /** A divert to the place that a variable holds. */
    record VariableDivert(Style style, String variable) implements Code {}

    /** A call to a function that a game is meant to supply. */
    record External(String name, int arguments) implements Code {}

    /** A place as a value. */
    record Address(Place of) implements Code {}

    /** A variable passed by {@code ref}. */
    record Pointer(String variable) implements Code {}

    /** Reads a variable or an item of a LIST. */
    record Get(String name) implements Code {}

    /** Reads how often a place has been visited. */
    record Count(Place of) implements Code {}

    /** Stores into a variable. */
    record Assign(String variable, boolean global, boolean declares) implements Code {}

    /** Offers a choice; the flags are the constants here. */
    record Choice(Place body, int flags) implements Code {
        public static final int CONDITIONAL = 1;
        public static final int START_TEXT = 2;
        public static final int OWN_TEXT = 4;
        public static final int FALLBACK = 8;
        public static final int ONCE = 16;

        /** Whether a flag is set. */
        public boolean is(int flag) {
            return (flags & flag) != 0;
        }

        /** How many strings make up its text. */
        public int texts() {
            return Integer.bitCount(flags & (START_TEXT | OWN_TEXT));
        }
    }

    /** A fixed tag, as versions before 21 wrote them. */
    record Tag(String text) implements Code {}

    /** Stands for a reference to a place that does not exist, which is an error only if play reaches it. */
    record Broken(String path) implements Code {}
}
