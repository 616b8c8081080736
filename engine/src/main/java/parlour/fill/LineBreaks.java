package parlour.fill;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the line breaks of a plain text mean: which sets off a heading, and which only kept a line short. */
public final class LineBreaks {
    private static final Pattern HEADING =
            Pattern.compile("\\s*+(?:#++ )?(\\p{Lu}.{0,60}+)(?<![.,:;\"”])(?>\\R)\\h*+(?>\\R)\\s*+(?=\\S)");

    /** A line of verse or of a list is shorter than this. One that an editor wrapped is longer. */
    private static final int WRAPPED_LINE = 55;

    private static final Pattern AFTER_A_LONG_LINE = Pattern.compile("(?m)^.{" + WRAPPED_LINE
            + ",}(?<last>\\S)\\h*+(?<break>\\r?\\n)(?=\\h*+(?![-*•]|\\w[.)] |\\d++[.)])(?<next>\\S))");

    private LineBreaks() {}

    /** The first line, if it looks like a title: short, with no full stop and an empty line after it. */
    public static Optional<String> heading(String text) {
        Matcher heading = HEADING.matcher(text);
        return heading.lookingAt() ? Optional.of(heading.group(1).strip()) : Optional.empty();
    }

    /** How much of the start of a text only repeats its title. */
    static int repeatedTitle(String text, String title) {
        Matcher heading = HEADING.matcher(text);
        return heading.lookingAt() && heading.group(1).strip().equals(title) ? heading.end() : 0;
    }

    /** The text with spaces for the line breaks that wrapping put in. Everything keeps its offset. */
    public static String unwrapped(String text) {
        StringBuilder joined = new StringBuilder(text);
        // Long lines of verse each start with a capital, whereas wrapping soon starts a line without one.
        boolean wrapped = false;
        Matcher line = AFTER_A_LONG_LINE.matcher(text);
        while (line.find()) {
            boolean carriesOn = Character.isLowerCase(line.group("next").codePointAt(0));
            wrapped |= carriesOn;
            if (carriesOn || line.group("last").matches("[\\p{L}\\d,]")) {
                joined.replace(
                        line.start("break"),
                        line.end("break"),
                        " ".repeat(line.group("break").length()));
            }
        }
        return wrapped ? joined.toString() : text;
    }
}
