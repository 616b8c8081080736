package parlour.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.fill.english.Sentences;

/** A finished story, which still knows which of its words the players gave. */
public record FilledStory(String title, List<Piece> pieces) {
    private static final Pattern SPACE = Pattern.compile("\\s++");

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

    /** The story cut into lines, without the space between them. */
    public List<Line> lines() {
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
