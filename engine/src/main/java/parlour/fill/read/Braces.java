package parlour.fill.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.Blank;
import parlour.fill.Inflection;
import parlour.fill.read.Mark.Confidence;
import parlour.text.Message;
import parlour.text.Spelling;
import parlour.text.Typing;

/**
 * Parlour's own notation. A backslash is ordinary text except before a brace, where an odd one out escapes the brace
 * and each pair stands for one backslash.
 */
final class Braces {
    private static final Pattern BRACE = Pattern.compile("(?<!\\\\)(\\\\*+)([{}])");
    private static final Pattern BLANK =
            Pattern.compile("\\{([^{}|\\\\\\n]{1," + Labels.MAX_LENGTH + "}+)(?:\\|([^{}\\n]{0,40}+))?}");
    private static final Pattern ANSWERED = Pattern.compile(
            "\\{([^{}|=\\\\\\n]{0," + Labels.MAX_LENGTH + "}+)=([^{}\\n]{1," + Typing.LONGEST_ANSWER + "}+)}");
    private static final Pattern NAMED = Pattern.compile("[\\p{L}\\p{N}]");
    private static final Pattern UNCLOSED = Pattern.compile("\\{([\\p{L}\\d_-]{1,40}+)");
    private static final Pattern TRAILING_BACKSLASHES = Pattern.compile("(?<!\\\\)\\\\++\\z");
    private static final List<String> FORMS = List.of("plural", "past", "ing", "s");

    private Braces() {}

    static List<Mark> find(TemplateSource source) {
        String text = source.text();
        List<Mark> marks = new ArrayList<>();
        Matcher blank = BLANK.matcher(text);
        Matcher answered = ANSWERED.matcher(text);
        Matcher unclosed = UNCLOSED.matcher(text);
        for (Matcher brace = BRACE.matcher(text); brace.find(); ) {
            int start = brace.start(2);
            if (brace.group(1).length() % 2 == 1 || text.charAt(start) == '}') {
                continue;
            }
            if (source.header().answersInBlanks()
                    && answered.region(start, text.length()).lookingAt()) {
                String label = answered.group(1).isBlank() ? Blank.ANY_WORD : answered.group(1);
                marks.add(new Mark(
                        start,
                        answered.end(),
                        Blank.of(label),
                        Confidence.SURE,
                        "",
                        answered.group(2).strip()));
                continue;
            }
            // A quoted name and a colon is a piece of JSON in the story, not a label.
            if (blank.region(start, text.length()).lookingAt()
                    && NAMED.matcher(blank.group(1)).find()
                    && !blank.group(1).contains("\":")) {
                Inflection form = blank.group(2) == null ? Inflection.AS_GIVEN : form(blank.group(2), source, start);
                marks.add(new Mark(start, blank.end(), Blank.of(blank.group(1)).in(form), Confidence.SURE));
            } else if (unclosed.region(start, text.length()).lookingAt() && source.knows(unclosed.group(1))) {
                throw source.error(start, Message.of("template.unclosed", unclosed.group()));
            } else {
                marks.add(new Mark(start, start + 1, Blank.of(Blank.ANY_WORD), Confidence.DOUBTFUL));
            }
        }
        return marks;
    }

    /** The text that a stretch between blanks stands for. */
    static String unescape(String written, boolean beforeBlank) {
        String text = BRACE.matcher(written).replaceAll(brace -> halved(brace.group(1)) + brace.group(2));
        return beforeBlank ? TRAILING_BACKSLASHES.matcher(text).replaceAll(run -> halved(run.group())) : text;
    }

    /** How to write a stretch between blanks. */
    static String escape(String text, boolean beforeBlank) {
        String written = BRACE.matcher(text).replaceAll(brace -> brace.group(2).equals("{") ? "$1$1\\\\{" : "$1$1}");
        return beforeBlank ? TRAILING_BACKSLASHES.matcher(written).replaceAll("$0$0") : written;
    }

    /** How to write a blank, with the word that was cut from it if that is not empty. */
    static String write(Blank blank, String answer) {
        String label = blank.label().replaceAll("[{}|\\\\\\n]|(?<=\"):", " ");
        return "{" + label + blank.number() + blank.form().suffix() + (answer.isEmpty() ? "" : "=" + answer) + "}";
    }

    private static String halved(String backslashes) {
        return Matcher.quoteReplacement(backslashes.substring(0, backslashes.length() / 2));
    }

    private static Inflection form(String written, TemplateSource source, int offset) {
        String keyword = written.strip().toLowerCase(Locale.ROOT);
        Message advice = Spelling.likely(keyword, FORMS)
                .map(meant -> Message.of("template.meant-form", meant))
                .orElse(Message.verbatim(""));
        return Arrays.stream(Inflection.values())
                .filter(form -> form.keyword().equals(keyword))
                .findFirst()
                .orElseThrow(() -> source.error(
                        offset, Message.of("template.unknown-form", TemplateHeader.oneLine(written), advice)));
    }
}
