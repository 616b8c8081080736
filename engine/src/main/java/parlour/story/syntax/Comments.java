package parlour.story.syntax;

import java.util.function.Consumer;
import parlour.text.Message;
import parlour.text.Position;

/** Takes the comments out of a file. As in ink, nothing protects a {@code //}, not even quotes. */
final class Comments {
    private Comments() {}

    /** The text without comments, but with every line break where it was. Each comment is handed over. */
    static MappedText strip(
            String file, MappedText source, Diagnostics diagnostics, Consumer<Script.Comment> comments) {
        String text = source.text();
        MappedText.Rewrite kept = source.rewrite();
        int line = 1;
        int lineStart = 0;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            boolean block = c == '/' && text.startsWith("/*", at);
            int end = at + 1;
            if (block || (c == '/' && text.startsWith("//", at))) {
                int close = text.indexOf(block ? "*/" : "\n", at + 2);
                if (block && close < 0) {
                    diagnostics.warning(new Position(file, line), Message.of("syntax.openComment"));
                } else if (!block && (text.startsWith("http:", at - 5) || text.startsWith("https:", at - 6))) {
                    diagnostics.warning(new Position(file, line), Message.of("syntax.addressComment"));
                }
                end = close < 0 ? text.length() : close + (block ? 2 : 0);
                comments.accept(new Script.Comment(
                        text.substring(at + 2, close < 0 ? end : close).strip(),
                        source.span(file, line, lineStart, at, end)));
                dropAllButLineBreaks(text, at, end, kept);
            }
            for (; at < end; at++) {
                if (text.charAt(at) == '\n') {
                    line++;
                    lineStart = at + 1;
                }
            }
        }
        return kept.done();
    }

    private static void dropAllButLineBreaks(String text, int start, int end, MappedText.Rewrite kept) {
        int from = start;
        for (int at = start; at <= end; at++) {
            if (at == end || text.charAt(at) == '\n') {
                kept.replace(from, at, "");
                from = at + 1;
            }
        }
    }
}
