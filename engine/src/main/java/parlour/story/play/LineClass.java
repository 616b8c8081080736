package parlour.story.play;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The names that a {@code CLASS} tag can give a line. A story brings no style sheet, so these are all that show. */
public enum LineClass {
    END("end"),
    CENTRED("center centre centered centred"),
    RIGHT("right"),
    HEADING("heading title header chapter head1 head2"),
    BIG("big large"),
    SMALL("small"),
    BOLD("bold"),
    ITALIC("italic"),
    QUIET("quiet note aside");

    private final String names;

    LineClass(String names) {
        this.names = names;
    }

    /** Those that a tag's value names. */
    static List<LineClass> in(String value) {
        List<String> words = Arrays.asList(value.toLowerCase(Locale.ROOT).split("[\\s,]+"));
        return Arrays.stream(values())
                .filter(known -> Arrays.stream(known.names.split(" ")).anyMatch(words::contains))
                .toList();
    }

    /** The usual name of each, for a message. */
    static String names() {
        return Arrays.stream(values())
                .map(known -> known.names.split(" ", 2)[0])
                .collect(Collectors.joining(", "));
    }
}
