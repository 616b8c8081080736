package parlour.story.syntax;

import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The likely fix for something unexpected, judged by what it is. */
final class Hints {
    /** Lines that ink shows as text, but that were very likely meant as something else. */
    private static final Map<Pattern, String> LOOKALIKES = Map.of(
            Pattern.compile("(?:[Vv]ar|[Cc]onst|[Ll]ist) +\\w+ *=.*"),
                    "To declare something, write VAR, CONST or LIST in capitals.",
            Pattern.compile("[Ii]nclude +\\S+\\.ink"), "To use another file, write INCLUDE in capitals.",
            Pattern.compile("else *:"), "To start another branch, write \"- else:\" with its dash.",
            Pattern.compile("return(?: +\\w+)?|temp +\\w+ *=.*"), "A line of logic starts with \"~\".");

    private Hints() {}

    /** A warning about a line of text that looks like a slip, if it does. */
    static Optional<String> about(String textLine) {
        String line = textLine.strip();
        return line.length() > 80
                ? Optional.empty()
                : LOOKALIKES.entrySet().stream()
                        .filter(entry -> entry.getKey().matcher(line).matches())
                        .findFirst()
                        .map(entry -> "this line is shown as text. " + entry.getValue());
    }

    /** A sentence with its leading space, or nothing. */
    static String at(Cursor in) {
        return switch (in.peek()) {
            case '\'', '‘', '’' ->
                in.followsName()
                        ? " A name cannot have an apostrophe: leave it out."
                        : " A string needs straight double quotes, like \"this\".";
            case '“', '”' -> " A word processor may have curled a quote: type a straight \" instead.";
            case '–', '—' -> " A word processor may have changed a dash: type a plain - instead.";
            case '\u00A0' -> " That is a no-break space: type an ordinary space instead.";
            case '=' -> in.sees("==") ? "" : " To compare two values, write \"==\".";
            case '}' -> " To show a brace in the story, write \"\\}\".";
            case '|' -> " To show a bar in the story, write \"\\|\".";
            default -> "";
        };
    }
}
