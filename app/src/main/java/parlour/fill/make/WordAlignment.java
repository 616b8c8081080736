package parlour.fill.make;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds each word of a text again after the text has been edited. */
final class WordAlignment {
    /** Between the first and the last change, comparing more pairs of words than this would take too much memory. */
    private static final long MOST_PAIRS = 9_000_000;

    private WordAlignment() {}

    /** The new index of each word that is still there, by its old one. */
    static Map<Integer, Integer> of(List<Word> before, List<Word> after) {
        Map<Integer, Integer> moved = new HashMap<>();
        int start = 0;
        int oldEnd = before.size();
        int newEnd = after.size();
        for (; start < Math.min(oldEnd, newEnd) && same(before.get(start), after.get(start)); start++) {
            moved.put(start, start);
        }
        while (start < Math.min(oldEnd, newEnd) && same(before.get(oldEnd - 1), after.get(newEnd - 1))) {
            moved.put(--oldEnd, --newEnd);
        }
        if ((long) (oldEnd - start) * (newEnd - start) <= MOST_PAIRS) {
            addCommonSubsequence(before.subList(start, oldEnd), after.subList(start, newEnd), start, moved);
        }
        return moved;
    }

    private static void addCommonSubsequence(
            List<Word> before, List<Word> after, int offset, Map<Integer, Integer> moved) {
        short[][] longest = new short[before.size() + 1][after.size() + 1];
        for (int i = before.size() - 1; i >= 0; i--) {
            for (int j = after.size() - 1; j >= 0; j--) {
                longest[i][j] = (short)
                        (same(before.get(i), after.get(j))
                                ? longest[i + 1][j + 1] + 1
                                : Math.max(longest[i + 1][j], longest[i][j + 1]));
            }
        }
        for (int i = 0, j = 0; i < before.size() && j < after.size(); ) {
            if (same(before.get(i), after.get(j))) {
                moved.put(offset + i++, offset + j++);
            } else if (longest[i + 1][j] >= longest[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
    }

    private static boolean same(Word one, Word other) {
        return one.text().equalsIgnoreCase(other.text());
    }
}
