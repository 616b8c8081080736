package parlour.story.syntax;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Undoes what a word processor does to ink's signs, and says so. Prose keeps its own dashes, arrows and spaces: only
 * what cannot have been meant as text is changed.
 */
final class Typography {
    private static final String NO_BREAK = "[\u00A0\u202F]";
    private static final String NAME = "[\\p{L}\\p{M}\\p{N}_]++";

    /** A no-break space where ink's grammar, not its text, has spaces. */
    private static final Pattern NO_BREAK_IN_CODE = Pattern.compile(String.join(
                    "|",
                    "^[ \\t]*+(?:@[ \\t]*+){1,100}+(?:[-*+~=}]|<-|VAR|CONST|LIST|INCLUDE|EXTERNAL)",
                    "^[ \\t]*+(?:[-*+][-*+ \\t]*+|->|<-|INCLUDE)@",
                    "^[ \\t]*+(?:[~=]|(?:VAR|CONST|LIST|EXTERNAL)\\b)[^\"“\u00A0\u202F]*+@",
                    "(?:->|[–—]>)[ \\w.]*+@|@(?:->|[–—]>|#)|#@",
                    "\\{[^{}:|\"\u00A0\u202F]*+@[^{}:|\"]*+[:}]")
            .replace("@", NO_BREAK));

    private static final List<String> DASHES = List.of("–", "—", "−", "‑");
    private static final Pattern ARROW = Pattern.compile("([–—−‑]>|→|<[–—−‑])(?=[ \\t]*+(" + NAME + ")?)");

    private Typography() {}

    /** Whether a text has anything that might be a changed arrow. */
    static boolean hasArrowLookalike(String text) {
        return text.contains("→")
                || DASHES.stream().anyMatch(dash -> text.contains(dash + ">") || text.contains("<" + dash));
    }

    /** The text of a file with plain signs, given the names that the story can divert to. */
    static MappedText mend(String file, MappedText text, Set<String> places, Diagnostics diagnostics) {
        return mendArrows(file, mendSpaces(file, text, diagnostics), places, diagnostics);
    }

    private static MappedText mendSpaces(String file, MappedText source, Diagnostics diagnostics) {
        String text = source.text();
        if (text.indexOf('\u00A0') < 0 && text.indexOf('\u202F') < 0) {
            return source;
        }
        String[] lines = text.split("\n", -1);
        for (int line = 0; line < lines.length; line++) {
            if (NO_BREAK_IN_CODE.matcher(lines[line]).find()) {
                diagnostics.warning(new Position(file, line + 1), Message.of("syntax.noBreakSpaces"));
                MappedText.Rewrite mended = source.rewrite();
                for (Matcher space = Pattern.compile(NO_BREAK).matcher(text); space.find(); ) {
                    mended.replace(space.start(), space.end(), " ");
                }
                return mended.done();
            }
        }
        return source;
    }

    private static MappedText mendArrows(String file, MappedText source, Set<String> places, Diagnostics diagnostics) {
        if (!hasArrowLookalike(source.text())) {
            return source;
        }
        MappedText.Rewrite mended = source.rewrite();
        int number = 0;
        int start = 0;
        for (String line : source.text().split("\n", -1)) {
            number++;
            int first = firstArrow(line, places);
            if (first >= 0) {
                diagnostics.warning(new Position(file, number), Message.of("syntax.changedArrow"));
                Matcher arrow = ARROW.matcher(line);
                for (boolean found = arrow.find(first); found; found = arrow.find()) {
                    mended.replace(
                            start + arrow.start(),
                            start + arrow.end(),
                            arrow.group(1).startsWith("<") ? "<-" : "->");
                }
            }
            start += line.length() + 1;
        }
        return mended.done();
    }

    /** Where the first lookalike that must have been meant as an arrow stands in a line, or -1. */
    private static int firstArrow(String line, Set<String> places) {
        Matcher arrow = ARROW.matcher(line);
        int indent = line.length() - line.replaceFirst("^[ \\t*+-]++", "").length();
        while (arrow.find()) {
            boolean named = arrow.group(2) != null && places.contains(arrow.group(2)) && endsDivert(line, arrow.end(2));
            boolean opensLine = arrow.start() == indent
                    && !arrow.group(1).equals("→")
                    && (arrow.group(2) == null || endsDivert(line, arrow.end(2)));
            if (named || opensLine) {
                return arrow.start();
            }
        }
        return -1;
    }

    private static boolean endsDivert(String line, int afterName) {
        int at = afterName;
        while (at < line.length() && Character.isWhitespace(line.charAt(at))) {
            at++;
        }
        return at == line.length()
                || "()|},-–—−‑→".indexOf(line.charAt(at)) >= 0
                || (line.charAt(at) == '.' && at + 1 < line.length() && Cursor.isNamePart(line.charAt(at + 1)));
    }
}
