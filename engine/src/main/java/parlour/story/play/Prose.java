package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.text.Printable;

/** A line of a story with its emphasis worked out. All other markup is text, and control characters are made visible. */
public record Prose(List<Span> spans) {
    private static final Pattern EMPHASIS = Pattern.compile("<(/?)(?:(i|em)|b|strong)>", Pattern.CASE_INSENSITIVE);

    /** A "less than" sign followed by a word joiner, which stops it from opening a tag. */
    private static final String INERT_BRACKET = "<\u2060";

    /** A run of text in one style. */
    public record Span(String text, boolean italic, boolean bold) {}

    /** Reads bare {@code i}, {@code em}, {@code b} and {@code strong} tags. As in Inky, they last one line at most. */
    public static Prose of(String line) {
        List<Span> spans = new ArrayList<>();
        int italic = 0;
        int bold = 0;
        int from = 0;
        for (Matcher tag = EMPHASIS.matcher(line); tag.find(); from = tag.end()) {
            add(spans, line.substring(from, tag.start()), italic > 0, bold > 0);
            int change = tag.group(1).isEmpty() ? 1 : -1;
            if (tag.group(2) != null) {
                italic = Math.max(0, italic + change);
            } else {
                bold = Math.max(0, bold + change);
            }
        }
        add(spans, line.substring(from), italic > 0, bold > 0);
        return new Prose(List.copyOf(spans));
    }

    /** What a player typed, changed so that it reads the same but shows no emphasis when the story repeats it. */
    static String inert(String typed) {
        return EMPHASIS.matcher(typed)
                .replaceAll(tag -> INERT_BRACKET + tag.group().substring(1));
    }

    /** The words alone. */
    public String plain() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }

    private static void add(List<Span> spans, String text, boolean italic, boolean bold) {
        if (!text.isEmpty()) {
            spans.add(new Span(Printable.of(text.replace(INERT_BRACKET, "<").replace('\n', ' ')), italic, bold));
        }
    }
}
