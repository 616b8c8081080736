package parlour.fill.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.Blank;
import parlour.fill.read.Mark.Confidence;

/** The notation of paper worksheets: a ruled line, with its label after it, before it or on it. */
final class Underscores {
    private static final String NOTE =
            "[*_]{0,2}[(\\[]((?:[^()\\[\\]\\n]|\\([^()\\n]{1,40}+\\)){1," + Labels.MAX_LENGTH + "}+)[)\\]]";
    private static final Pattern RULE = Pattern.compile("(?:\\\\?_)++");
    private static final Pattern LABEL_AFTER = Pattern.compile(
            "((?:[.,!?;:\"”'’]|(?<=['’_])s\\b|(?<=_)(?:ing|ed)\\b){0,4}+)\\h*+\\n?" + NOTE + "(?:\\*{1,2}+|_++)?");
    private static final Pattern LABEL_BEFORE = Pattern.compile(NOTE + "\\*{0,2}+\\h*+\\z");
    private static final Pattern LABEL_ON =
            Pattern.compile("(\\p{L}(?:[\\p{L}\\d '’()-]|_(?=[\\p{L}\\d])){0,60}+)(?<! )_++");
    private static final Pattern FORM_FIELD = Pattern.compile("(?i)(?:\\A|\\n|_)\\h*+(?:name|date|class):?\\h*+\\z");
    private static final int SHORTEST_BARE_RULE = 3;

    private Underscores() {}

    static List<Mark> find(TemplateSource source) {
        List<Mark> labelsAfter = find(source.text(), false);
        List<Mark> labelsBefore = find(source.text(), true);
        return sure(labelsBefore) > sure(labelsAfter) ? labelsBefore : labelsAfter;
    }

    private static long sure(List<Mark> marks) {
        return marks.stream()
                .filter(mark -> !mark.blank().label().equals(Blank.ANY_WORD))
                .count();
    }

    private static List<Mark> find(String text, boolean labelsComeFirst) {
        List<Mark> marks = new ArrayList<>();
        Matcher rule = RULE.matcher(text);
        Matcher after = LABEL_AFTER.matcher(text).useTransparentBounds(true);
        Matcher before = LABEL_BEFORE.matcher(text);
        Matcher on = LABEL_ON.matcher(text);
        int end = 0;
        while (rule.find(end)) {
            int start = rule.start();
            int lookBack = Math.max(end, start - Labels.MAX_LENGTH);
            boolean ruled = rule.end() - start > 1;
            end = rule.end();
            if (ruled && labelsComeFirst && before.region(lookBack, start).find() && isLabel(before.group(1))) {
                marks.add(new Mark(before.start(), end, blank(before.group(1)), Confidence.SURE));
            } else if (after.region(end, text.length()).lookingAt()
                    && (ruled ? isLabel(after.group(2)) : startsAWord(text, start) && Labels.isKnown(after.group(2)))) {
                end = after.end();
                marks.add(new Mark(start, end, blank(after.group(2)), Confidence.SURE, after.group(1), ""));
            } else if (startsAWord(text, start)
                    && on.region(end, text.length()).lookingAt()
                    && (Labels.isKnown(on.group(1)) || Labels.soundsLikeOne(on.group(1)))) {
                end = on.end();
                Confidence confidence = Labels.isKnown(on.group(1)) ? Confidence.SURE : Confidence.LIKELY;
                marks.add(new Mark(start, end, blank(on.group(1)), confidence));
            } else if (end - start >= SHORTEST_BARE_RULE && !isFurniture(text, start, end)) {
                marks.add(new Mark(start, end, Blank.of(Blank.ANY_WORD), Confidence.SURE));
            }
        }
        return marks;
    }

    private static Blank blank(String label) {
        return Blank.of(TemplateHeader.oneLine(label));
    }

    private static boolean isLabel(String note) {
        return note.length() <= Labels.MAX_LENGTH && note.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    private static boolean startsAWord(String text, int offset) {
        return offset == 0 || !Character.isLetterOrDigit(text.charAt(offset - 1));
    }

    /** A rule across the page, or the place for a pupil's name, is no part of the story. */
    private static boolean isFurniture(String text, int start, int end) {
        boolean wholeLine =
                (start == 0 || text.charAt(start - 1) == '\n') && (end == text.length() || text.charAt(end) == '\n');
        return wholeLine
                || FORM_FIELD
                        .matcher(text.substring(Math.max(0, start - 16), start))
                        .find();
    }
}
