package parlour.story.syntax;

import parlour.text.Position;

/** Takes the comments out of a file. As in ink, nothing protects a {@code //}, not even quotes. */
final class Comments {
    private Comments() {}

    /** The text without comments, but with every line break where it was. */
    static String strip(String file, String text, Diagnostics findings) {
        StringBuilder kept = new StringBuilder(text.length());
        int line = 1;
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '/' && text.startsWith("//", at)) {
                if (text.startsWith("http:", at - 5) || text.startsWith("https:", at - 6)) {
                    findings.warning(
                            new Position(file, line),
                            "\"//\" starts a comment, so the rest of this address is lost. Write \"\\/\\/\" instead.");
                }
                int end = text.indexOf('\n', at);
                at = end < 0 ? text.length() : end;
            } else if (c == '/' && text.startsWith("/*", at)) {
                int close = text.indexOf("*/", at + 2);
                if (close < 0) {
                    findings.warning(
                            new Position(file, line),
                            "this comment is never closed, so the rest of the file is left out. End it with \"*/\".");
                }
                for (int end = close < 0 ? text.length() : close + 2; at < end; at++) {
                    if (text.charAt(at) == '\n') {
                        kept.append('\n');
                        line++;
                    }
                }
            } else {
                kept.append(c);
                line += c == '\n' ? 1 : 0;
                at++;
            }
        }
        return kept.toString();
    }
}
