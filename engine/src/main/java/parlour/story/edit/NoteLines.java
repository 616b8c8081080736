package parlour.story.edit;

/** The lines of a card's note. Each is a comment in ink, except that one which starts {@code TODO:} is ink's own TODO. */
final class NoteLines {
    private static final String TODO = "TODO";
    private static final String COMMENT = "// ";

    private NoteLines() {}

    /** The line for a comment. One that would pass for a TODO keeps its slashes. */
    static String ofComment(String text) {
        return text.startsWith(TODO + ":") ? COMMENT + text : text;
    }

    /** The line for a TODO, in which ink lets the colon be left out. */
    static String ofTodo(String code) {
        return (TODO + ": " + code.strip().replaceFirst("^TODO\\s*:?\\s*", "")).strip();
    }

    /** Whether a line of ink that has a TODO has nothing before it. */
    static boolean isOnlyTodo(String code) {
        return code.strip().startsWith(TODO);
    }

    /** A line as ink. In a TODO the signs of a comment would hide what follows them, so that is left as a comment. */
    static String ink(String line) {
        boolean isTodo = line.startsWith(TODO + ":") && !line.contains("//") && !line.contains("/*");
        return isTodo || line.startsWith(COMMENT + TODO + ":") ? line : COMMENT + line;
    }
}
