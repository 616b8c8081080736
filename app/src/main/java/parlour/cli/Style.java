package parlour.cli;

import java.util.List;

/** The ways that text can stand out on a terminal. They use the terminal's own palette, to suit light and dark. */
public enum Style {
    PLAIN("0"),
    BOLD("1"),
    DIM("2"),
    ITALIC("3"),
    BOLD_ITALIC("1;3"),
    UNDERLINED("4"),
    STRUCK("9"),
    ACCENT("36"),
    GOOD("1;32"),
    BAD("1;31"),
    PEN("1;4;34");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    /** Some text in this style. */
    public Styled on(String text) {
        return new Styled(List.of(new Styled.Span(text, this)));
    }

    String paint(String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
