package parlour.fill.read;

import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Labels typed on a line of their own beneath the rules that they belong to, as on the paper pad. */
final class Captions {
    private static final Pattern RULED_LINE_AND_NEXT =
            Pattern.compile("(?m)^(?=[^\\n]*___)([^\\n]{3,400}+)\\n(?=([^\\n_]{1,400}+)$)");
    private static final Pattern RULE = Pattern.compile("_{3,}+");
    private static final Pattern BETWEEN = Pattern.compile("\\h{2,}+|\\t|(?<=[)\\]])\\h*+(?=[(\\[])");
    private static final Pattern BRACKETED = Pattern.compile("^[(\\[](.*)[)\\]]$");

    private Captions() {}

    /** The text with each such line taken out and its labels put after their rules, as in {@code ____ (noun)}. */
    static String movedInline(String text) {
        StringBuilder moved = new StringBuilder();
        Matcher pair = RULED_LINE_AND_NEXT.matcher(text);
        int from = 0;
        while (pair.find(from)) {
            List<String> labels = BETWEEN.splitAsStream(pair.group(2).strip())
                    .map(label -> BRACKETED.matcher(label).replaceFirst("$1"))
                    .toList();
            if (labels.size() == RULE.matcher(pair.group(1)).results().count()
                    && labels.stream().allMatch(Captions::isLabel)) {
                Iterator<String> next = labels.iterator();
                moved.append(text, from, pair.start())
                        .append(RULE.matcher(pair.group(1))
                                .replaceAll(rule -> Matcher.quoteReplacement("___ (" + next.next() + ")")));
                from = pair.end(2);
            } else {
                moved.append(text, from, pair.end());
                from = pair.end();
            }
        }
        return moved.append(text, from, text.length()).toString();
    }

    private static boolean isLabel(String text) {
        return text.matches("[^.,!?]++")
                && (Labels.isKnown(text) || (Labels.wordsOf(text).size() <= 3 && Labels.soundsLikeOne(text)));
    }
}
