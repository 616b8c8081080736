package parlour.fill.read;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The optional lines at the top of a template.
 *
 * @param notation the notation that the author named, or empty to have it detected
 * @param length how much of the text it takes up, with the empty line after it
 */
record Header(String title, List<String> tags, List<String> answers, String notation, int length) {
    private static final Pattern FIELD = Pattern.compile(
            "\\s*+(title|tags?|theme|author|answers|notation)\\h*+:([^\\n]*+)(?:\\n|\\z)", Pattern.CASE_INSENSITIVE);
    private static final Pattern EMPTY_LINE = Pattern.compile("\\h*+\\n");
    private static final Pattern BETWEEN_TAGS = Pattern.compile("[,;\\[\\]]");
    private static final String FENCE = "---\n";
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]++");

    static Header of(String text) {
        Map<String, String> fields = new HashMap<>();
        Matcher field = FIELD.matcher(text);
        Matcher emptyLine = EMPTY_LINE.matcher(text);
        // Markdown's front matter has a fence above and below.
        boolean fenced = text.startsWith(FENCE)
                && field.region(FENCE.length(), text.length()).lookingAt();
        int end = fenced ? FENCE.length() : 0;
        while (field.region(end, text.length()).lookingAt()) {
            fields.put(field.group(1).toLowerCase(Locale.ROOT), oneLine(field.group(2)));
            end = field.end() + (fenced && text.startsWith(FENCE, field.end()) ? FENCE.length() : 0);
            if (emptyLine.region(end, text.length()).lookingAt()) {
                end = emptyLine.end();
                break;
            }
        }
        return new Header(
                fields.getOrDefault("title", ""),
                tags(Stream.of("theme", "tags", "tag")
                        .map(name -> fields.getOrDefault(name, ""))
                        .collect(Collectors.joining(","))),
                answers(fields.getOrDefault("answers", "")),
                fields.getOrDefault("notation", ""),
                end);
    }

    static List<String> tags(String list) {
        return BETWEEN_TAGS
                .splitAsStream(list)
                .map(tag -> oneLine(tag).toLowerCase(Locale.ROOT))
                .filter(tag -> !tag.isEmpty())
                .distinct()
                .toList();
    }

    private static List<String> answers(String list) {
        return list.isEmpty()
                ? List.of()
                : Stream.of(list.split("\\|", -1)).map(String::strip).toList();
    }

    static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }
}
