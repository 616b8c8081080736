package parlour.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.fill.english.Sentences;

/** A finished story, which still knows which of its words the players gave. */
public record FilledStory(String title, List<Piece> pieces) {
    private static final Pattern SPACE = Pattern.compile("\\s++");
    private static final String STAND_IN = "Answer";

    /** A stretch of the story. */
    public sealed interface Piece {
        String text();

        /** The author's words. */
        record Text(String text) implements Piece {}

        /** A player's word, with the blank that it fills and the index of the question that it answers. */
        record Word(String text, Blank blank, int question) implements Piece {}
    }

    /** What a line begins, and so how far it stands from the one before. */
    public enum Start {
        PARAGRAPH,
        LINE,
        SENTENCE
    }

    /** As much as is read out in one go: a sentence, or a line of a list or poem. It holds no line breaks. */
    public record Line(Start start, List<Piece> pieces) {
        public Line {
            pieces = List.copyOf(pieces);
        }
    }

    public FilledStory {
        pieces = List.copyOf(pieces);
    }

    /** The whole story as plain text, without its title. */
    public String text() {
        return pieces.stream().map(Piece::text).collect(Collectors.joining());
    }

    /** The tag of its language. */
    public String language() {
        return words().stream().findFirst().map(word -> word.blank().language()).orElse(Template.ENGLISH);
    }

    /** What fills its blanks, in order. */
    public List<Piece.Word> words() {
        return pieces.stream()
                .filter(Piece.Word.class::isInstance)
                .map(Piece.Word.class::cast)
                .toList();
    }

    /** Whether its first line is its title with a blank in it, which a sheet then shows in place of the title. */
    public boolean opensWithItsTitle() {
        return LineBreaks.heading(skeleton())
                .filter(heading -> !heading.equals(title) && heading.contains(STAND_IN))
                .map(heading -> Stream.of(heading.split(STAND_IN, -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("[\\p{L}\\p{N}_]++")))
                .filter(title::matches)
                .isPresent();
    }

    /** The story as it is set beneath its title: without a first line that repeats that, and free to wrap anew. */
    public FilledStory reflowed() {
        String skeleton = skeleton();
        String unwrapped = LineBreaks.unwrapped(skeleton);
        int start = LineBreaks.repeatedTitle(skeleton, title);
        List<Piece> set = new ArrayList<>();
        int offset = 0;
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Text) {
                int end = offset + piece.text().length();
                addText(unwrapped.substring(Math.min(end, Math.max(start, offset)), end), set);
                offset = end;
            } else {
                set.add(piece);
                offset += STAND_IN.length();
            }
        }
        return new FilledStory(title, set);
    }

    /** The reflowed story cut into lines, without the space between them. */
    public List<Line> lines() {
        return reflowed().cut();
    }

    /** A stand-in for each answer keeps the layout the author's, whatever the players typed. */
    private String skeleton() {
        return pieces.stream()
                .map(piece -> piece instanceof Piece.Text ? piece.text() : STAND_IN)
                .collect(Collectors.joining());
    }

    private List<Line> cut() {
        String whole = text();
        List<Line> lines = new ArrayList<>();
        List<Piece> line = new ArrayList<>();
        Start start = Start.PARAGRAPH;
        int offset = 0;
        for (Piece piece : pieces) {
            if (piece instanceof Piece.Text) {
                int end = offset + piece.text().length();
                int from = offset;
                for (Matcher space = SPACE.matcher(whole).region(offset, end); space.find(); ) {
                    long breaks = space.group().chars().filter(c -> c == '\n').count();
                    if (breaks > 0 || Sentences.partAt(whole, space.start(), space.end())) {
                        addText(whole.substring(from, space.start()), line);
                        endLine(start, line, lines);
                        start = breaks > 1 || lines.isEmpty()
                                ? Start.PARAGRAPH
                                : breaks == 1 ? Start.LINE : Start.SENTENCE;
                        from = space.end();
                    }
                }
                addText(whole.substring(from, end), line);
            } else {
                line.add(piece);
            }
            offset += piece.text().length();
        }
        endLine(start, line, lines);
        return List.copyOf(lines);
    }

    private static void addText(String text, List<Piece> line) {
        if (!text.isEmpty()) {
            line.add(new Piece.Text(text));
        }
    }

    private static void endLine(Start start, List<Piece> line, List<Line> lines) {
        if (!line.isEmpty()) {
            lines.add(new Line(start, line));
            line.clear();
        }
    }
}
