package parlour.fill.cloze;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.fill.Blank;
import parlour.fill.ClozeHelp;
import parlour.fill.FilledStory.Piece;
import parlour.fill.LineBreaks;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.text.Message;

/** The versions of one cloze, for a class of mixed readers. The same cloze always gives the same three. */
public enum ClozeLevel {
    /** Every other gap, with a word bank and first letters. */
    EASIER,
    /** As it was set. */
    STANDARD,
    /** No word bank or first letters; if it had neither, half as many gaps again. */
    HARDER;

    /** A word with space on both sides within the author's text, and so beside no gap. */
    private static final Pattern SPARE_WORD =
            Pattern.compile("(?<=\\S )\\p{Ll}[\\p{L}\\p{M}]{2,}+(?=[.,;:!?]?\\s++\\S)");

    private record Spare(int piece, int start, int end) {}

    /** The level with a keyword, or every level for "all". */
    public static List<ClozeLevel> named(String keyword) {
        return keyword.equals("all") ? List.of(values()) : List.of(one(keyword));
    }

    /** The level with a keyword, or else the standard one. */
    public static ClozeLevel one(String keyword) {
        return Stream.of(values())
                .filter(level -> level.keyword().equals(keyword))
                .findFirst()
                .orElse(STANDARD);
    }

    /** What options and addresses call it. */
    public String keyword() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What a person is told that it is. */
    public Message title() {
        return Message.of("cloze.level." + keyword());
    }

    /** This version of a cloze. */
    public Cloze of(Cloze cloze) {
        return switch (this) {
            case EASIER -> rebuilt(cloze, everyOtherGap(cloze), new ClozeHelp(true, true));
            case STANDARD -> cloze;
            case HARDER ->
                rebuilt(
                        cloze,
                        cloze.help().equals(ClozeHelp.NONE)
                                ? moreGaps(cloze)
                                : cloze.passage().pieces(),
                        ClozeHelp.NONE);
        };
    }

    private static List<Piece> everyOtherGap(Cloze cloze) {
        List<Piece> pieces = new ArrayList<>();
        int gap = 0;
        for (Piece piece : cloze.passage().pieces()) {
            pieces.add(piece instanceof Piece.Word && gap++ % 2 == 1 ? new Piece.Text(piece.text()) : piece);
        }
        return pieces;
    }

    /** Takes the longest word of each of some equal stretches, since long words carry the meaning in any language. */
    private static List<Piece> moreGaps(Cloze cloze) {
        List<Piece> pieces = cloze.passage().pieces();
        int heading =
                LineBreaks.heading(cloze.passage().text()).map(String::length).orElse(0);
        List<Spare> spares = new ArrayList<>();
        for (int i = 0, offset = 0;
                i < pieces.size();
                offset += pieces.get(i++).text().length()) {
            for (Matcher word = SPARE_WORD.matcher(pieces.get(i).text());
                    pieces.get(i) instanceof Piece.Text && word.find(); ) {
                if (offset + word.start() > heading) {
                    spares.add(new Spare(i, word.start(), word.end()));
                }
            }
        }
        int gaps = cloze.answers().size();
        int wanted = Math.min(Math.min((gaps + 1) / 2, spares.size()), Template.MAX_BLANKS - gaps);
        List<Piece> cut = new ArrayList<>(pieces);
        // From the end, so that cutting one piece leaves the places of the earlier words as they are.
        for (long stretch = wanted - 1L; stretch >= 0; stretch--) {
            Spare spare = Collections.max(
                    spares.subList(
                            (int) (spares.size() * stretch / wanted), (int) (spares.size() * (stretch + 1) / wanted)),
                    Comparator.comparingInt(each -> each.end() - each.start()));
            String text = cut.remove(spare.piece()).text();
            cut.addAll(
                    spare.piece(),
                    List.of(
                            new Piece.Text(text.substring(0, spare.start())),
                            new Piece.Word(text.substring(spare.start(), spare.end()), Blank.of(Blank.ANY_WORD), 0),
                            new Piece.Text(text.substring(spare.end()))));
        }
        return cut;
    }

    private static Cloze rebuilt(Cloze cloze, List<Piece> pieces, ClozeHelp help) {
        Template model = cloze.template();
        List<Part> parts = pieces.stream()
                .<Part>map(
                        piece -> piece instanceof Piece.Word ? Blank.of(Blank.ANY_WORD) : new Part.Text(piece.text()))
                .toList();
        List<String> answers = pieces.stream()
                .filter(Piece.Word.class::isInstance)
                .map(Piece::text)
                .toList();
        return Cloze.of(new Template(model.title(), model.tags(), parts, answers, model.language(), Optional.of(help)));
    }
}
