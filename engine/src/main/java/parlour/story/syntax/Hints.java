package parlour.story.syntax;

/** The likely fix for something unexpected, judged by what it is. */
final class Hints {
    private Hints() {}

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
