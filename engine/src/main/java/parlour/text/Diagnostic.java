package parlour.text;

/**
 * One fault in a user's file.
 *
 * @param explanation what is wrong and, where we can tell, the likely fix
 * @param sourceLine the line as the user wrote it, or empty
 */
public record Diagnostic(Position position, Message explanation, String sourceLine) {
    private static final int LONGEST_MESSAGE = 1_000;
    private static final int LONGEST_QUOTE = 240;

    /** Cuts short a very long line. */
    public Diagnostic {
        sourceLine = Printable.shortened(sourceLine, LONGEST_QUOTE);
    }

    /** The explanation in English. */
    public String message() {
        return message(Language.ENGLISH);
    }

    /** The explanation in a language, cut short if it quotes a very long name. */
    public String message(Language language) {
        return Printable.shortened(explanation.in(language), LONGEST_MESSAGE);
    }

    /** The place and the message, with the source line indented beneath. */
    public String in(Language language) {
        return position + ": " + message(language) + (sourceLine.isBlank() ? "" : "\n    " + sourceLine.strip());
    }

    /** As {@link #in}, in English. */
    @Override
    public String toString() {
        return in(Language.ENGLISH);
    }
}
