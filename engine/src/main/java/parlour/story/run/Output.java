package parlour.story.run;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.story.program.StoryFault;
import parlour.story.run.Pieces.Kind;
import parlour.text.Message;

/**
 * Turns what a story shows into lines and strings, by ink's rules for glue and white space.
 *
 * <p>A line break is not final until words follow it, because glue or the end of a function may take it back. Other
 * engines play ahead to find out and then rewind. This holds the line back instead, so nothing is played twice.
 */
final class Output {
    /** Glue drops line breaks until words come. As in ink, a tag straight after it makes it last for the turn. */
    private enum Glue {
        NONE,
        WET,
        SET
    }

    private record OpenString(
            int start,
            Glue glueOutside,
            boolean inTagOutside,
            @Nullable OpenString outer) {}

    private final Pieces pieces = new Pieces();
    private final List<Line> lines = new ArrayList<>();
    private final @Nullable Predicate<String> pauseTag;
    private int spent;
    private Glue glue = Glue.NONE;
    private @Nullable OpenString string;
    private boolean inTag;
    private boolean paused;
    private boolean lineHasTag;

    /** The index of the line break that is being held back, or -1. */
    private int held = -1;
    /** How many lines of nothing but spaces have followed it. They are shown only if words come after them. */
    private int blankLines;
    /** Where the line after those begins. */
    private int nextLine;

    /** Where each open function's text begins. Its leading and trailing white space is dropped. */
    private int[] functionStarts = new int[8];

    private int functions;
    /** How many of the open functions, from the outermost, have shown words. */
    private int functionsWithWords;

    Output(@Nullable Predicate<String> pauseTag) {
        this.pauseTag = pauseTag;
    }

    /** Whether a line with a tag to pause after has just ended. */
    boolean isPaused() {
        return paused;
    }

    /** Whether a string, or a line with a tag, is half made. */
    boolean isBusy() {
        return string != null || lineHasTag;
    }

    boolean isInTag() {
        return inTag;
    }

    /** How much of the turn's limit on text is used. */
    int length() {
        return spent + pieces.length();
    }

    /** Counts text that reaches the player some other way against the turn's limit. */
    void charge(int characters) {
        spent += characters;
        TurnLimits.requireRoom(spent + pieces.length());
    }

    void text(String text, int address) {
        int first = text.indexOf('\n');
        if (first < 0) {
            words(text, address);
            return;
        }
        // Line breaks at either end of a string act as if they had been shown on their own.
        int start = skipSpace(text, 0, 1) > first ? text.lastIndexOf('\n', skipSpace(text, 0, 1) - 1) + 1 : 0;
        int tail = text.indexOf('\n', Math.max(start, skipSpace(text, text.length() - 1, -1) + 1));
        if (start > 0) {
            wordsIfAny(text.substring(0, first), address);
            newline(address);
        }
        wordsIfAny(text.substring(start, tail < 0 ? text.length() : tail), address);
        if (tail >= 0) {
            newline(address);
            wordsIfAny(text.substring(text.lastIndexOf('\n') + 1), address);
        }
    }

    void newline(int address) {
        if (glue != Glue.NONE || isAtFunctionStart() || !pieces.hasText()) {
            return;
        }
        if (pieces.trailingNewline() >= 0) {
            if (string == null && held >= 0 && pieces.size() > nextLine) {
                blankLines++;
                nextLine = pieces.size();
            }
            return;
        }
        if (string == null && held >= 0) {
            release();
        }
        add(Kind.NEWLINE, "\n", address);
        if (string == null) {
            held = pieces.size() - 1;
            nextLine = pieces.size();
            if (lineHasTag
                    && pauseTag != null
                    && line(held, true).tags().stream().anyMatch(pauseTag)) {
                release();
                paused = true;
            }
            lineHasTag = false;
        }
    }

    void glue() {
        if (pieces.trailingNewline() >= 0) {
            cut(pieces.trailingNewline());
        }
        // In ink glue takes the place of a piece, so what follows it in a function is still that function's to trim.
        for (int open = functions - 1; open >= functionsWithWords && functionStarts[open] > pieces.size(); open--) {
            functionStarts[open]--;
        }
        if (glue == Glue.NONE) {
            glue = Glue.WET;
        }
    }

    void tag(boolean begins, int address) {
        add(begins ? Kind.BEGIN_TAG : Kind.END_TAG, "", address);
        inTag = begins;
        lineHasTag |= string == null;
        if (glue == Glue.WET) {
            glue = Glue.SET;
        }
    }

    void beginString(int address) {
        string = new OpenString(pieces.size(), glue, inTag, string);
        add(Kind.BEGIN_STRING, "", address);
        glue = Glue.NONE;
        inTag = false;
    }

    /** Ends the string, and adds the tags that were shown inside it to {@code tags}. */
    String endString(List<String> tags) {
        OpenString open = string;
        if (open == null) {
            throw StoryFault.error(Message.of("run.stringNeverBegan"));
        }
        String text = pieces.text(open.start + 1, pieces.size(), tags);
        pieces.cut(open.start);
        string = open.outer;
        glue = open.glueOutside;
        inTag = open.inTagOutside;
        return text;
    }

    void enterFunction() {
        if (functions == functionStarts.length) {
            functionStarts = Arrays.copyOf(functionStarts, functions * 2);
        }
        functionStarts[functions++] = pieces.size();
    }

    void leaveFunction() {
        int start = functions > functionsWithWords ? functionStarts[functions - 1] : 0;
        int end = pieces.size();
        while (end > start && (pieces.kind(end - 1) == Kind.SPACE || pieces.kind(end - 1) == Kind.NEWLINE)) {
            end--;
        }
        cut(end);
        functions = Math.max(0, functions - 1);
        functionsWithWords = Math.min(functionsWithWords, functions);
    }

    /** Ends the turn and gives all its lines. */
    List<Line> finish() {
        for (OpenString open = string; open != null; open = open.outer) {
            pieces.cut(open.start);
        }
        if (held >= 0) {
            lines.add(line(held, true));
        } else if (pieces.size() > 0) {
            Line last = line(pieces.size(), false);
            if (!last.text().isEmpty() || !last.tags().isEmpty()) {
                lines.add(last);
            }
        }
        return Collections.unmodifiableList(lines);
    }

    private void wordsIfAny(String text, int address) {
        if (!text.isEmpty()) {
            words(text, address);
        }
    }

    private void words(String text, int address) {
        boolean blank = skipSpace(text, 0, 1) == text.length();
        if (!blank) {
            if (functions > functionsWithWords && (glue != Glue.NONE || isAtFunctionStart())) {
                functionsWithWords = functions;
            }
            if (glue == Glue.WET) {
                glue = Glue.NONE;
            }
        }
        if (held >= 0 && string == null && (!blank || (inTag && !text.isEmpty()))) {
            release();
        }
        add(blank ? Kind.SPACE : Kind.WORDS, text, address);
    }

    private boolean isAtFunctionStart() {
        return functions > functionsWithWords && (string == null || string.start < functionStarts[functions - 1]);
    }

    private void add(Kind kind, String text, int address) {
        TurnLimits.requireRoom(spent + pieces.length() + text.length());
        pieces.add(kind, text, address);
    }

    private void cut(int from) {
        pieces.cut(from);
        nextLine = Math.min(nextLine, from);
        if (from <= held) {
            held = -1;
            blankLines = 0;
        }
    }

    /** Makes the held line break final. */
    private void release() {
        Line line = line(held, true);
        lines.add(line);
        for (; blankLines > 0; blankLines--) {
            lines.add(new Line("", List.of(), line.address(), true));
        }
        spent += pieces.length();
        pieces.dropFirst(nextLine);
        spent -= pieces.length();
        for (int open = functionsWithWords; open < functions; open++) {
            functionStarts[open] = Math.max(0, functionStarts[open] - nextLine);
        }
        held = -1;
    }

    private Line line(int end, boolean complete) {
        List<String> tags = new ArrayList<>();
        String text = Pieces.tidy(pieces.text(0, end, tags));
        return new Line(text, tags.isEmpty() ? List.of() : List.copyOf(tags), pieces.address(end), complete);
    }

    private static int skipSpace(String text, int from, int step) {
        int at = from;
        while (at >= 0
                && at < text.length()
                && (text.charAt(at) == ' ' || text.charAt(at) == '\t' || text.charAt(at) == '\n')) {
            at += step;
        }
        return at;
    }
}
