package parlour.fill.read;

import java.util.List;
import java.util.Locale;
import parlour.fill.Blank;
import parlour.fill.read.Mark.Confidence;

/** The ways that people mark blanks. Where two fit a text equally well, the earlier wins. */
enum Notation {
    PERCENT("%{noun}"),
    PARLOUR("{noun}"),
    UNDERSCORES("_____ (noun)"),
    ANGLES("<noun>"),
    SQUARE("[noun]"),
    STARS("*NOUN*"),
    SIGNS("$noun"),
    ROUND("(noun)"),
    CAPITALS("NOUN");

    private final String example;

    Notation(String example) {
        this.example = example;
    }

    String example() {
        return example;
    }

    /** What a header calls it. */
    String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Everything in the text that could be a blank in this notation, in order and never overlapping. */
    List<Mark> find(TemplateSource source) {
        List<Mark> marks = switch (this) {
            case PERCENT -> Brackets.signedBraces(source);
            case PARLOUR -> Braces.find(source);
            case UNDERSCORES -> Underscores.find(source);
            case ANGLES -> Brackets.angles(source);
            case SQUARE -> Brackets.squares(source);
            case STARS -> Brackets.stars(source);
            case SIGNS -> Brackets.signs(source);
            case ROUND -> Brackets.round(source);
            case CAPITALS -> Capitals.find(source);
        };
        return marks.stream()
                .map(mark -> mark.inLanguage(source.header().language()))
                .toList();
    }

    /** How strongly its marks suggest that a text is in this notation; zero if they do not. */
    int score(List<Mark> marks) {
        // Even marks that prove nothing alone add up: a text has one "(time)" by chance, but hardly two.
        boolean shown = marks.stream().anyMatch(mark -> mark.confidence() == Confidence.SURE)
                || marks.stream()
                                .filter(mark -> mark.confidence() == Confidence.LIKELY)
                                .filter(mark -> this == SQUARE
                                        || mark.blank().category().isPresent())
                                .count()
                        > 1;
        if (!shown) {
            return 0;
        }
        return marks.stream()
                .filter(mark -> mark.confidence() != Confidence.DOUBTFUL)
                .mapToInt(mark -> weight(mark.blank()))
                .sum();
    }

    /** Braces are seldom anything but blanks, while capitals are also found inside every other notation's marks. */
    private int weight(Blank blank) {
        if (this == PERCENT || this == PARLOUR) {
            return 12;
        }
        if (blank.label().equals(Blank.ANY_WORD)) {
            return 1;
        }
        boolean known = blank.category().isPresent();
        return switch (this) {
            case CAPITALS -> known ? 4 : 1;
            case ROUND -> known ? 7 : 2;
            default -> known ? 8 : 3;
        };
    }
}
