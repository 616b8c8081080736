package parlour.fill.make;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Finds each word of a text again after the text has been edited. */
final class WordAlignment {
    /** Comparing more pairs of words than this at once would take too much memory. */
    private static final long MOST_PAIRS = 9_000_000;

    /** Enough to cut the longest text into stretches that can be compared. */
    private static final int MOST_HALVINGS = 8;

    /** The words from one index up to another. */
    private record Stretch(int start, int end) {
        int size() {
            return end - start;
        }
    }

    private final List<String> before;
    private final List<String> after;
    private final Map<Integer, Integer> moved = new HashMap<>();

    private WordAlignment(List<Word> before, List<Word> after) {
        this.before = before.stream().map(Word::lower).toList();
        this.after = after.stream().map(Word::lower).toList();
    }

    /** The new index of each word that is still there, by its old one. */
    static Map<Integer, Integer> of(List<Word> before, List<Word> after) {
        WordAlignment alignment = new WordAlignment(before, after);
        alignment.align(new Stretch(0, before.size()), new Stretch(0, after.size()), MOST_HALVINGS);
        return alignment.moved;
    }

    private void align(Stretch old, Stretch edited, int halvings) {
        int most = Math.min(old.size(), edited.size());
        int head = 0;
        for (; head < most && same(old.start + head, edited.start + head); head++) {
            moved.put(old.start + head, edited.start + head);
        }
        int tail = 0;
        for (; head + tail < most && same(old.end - tail - 1, edited.end - tail - 1); tail++) {
            moved.put(old.end - tail - 1, edited.end - tail - 1);
        }
        Stretch oldRest = new Stretch(old.start + head, old.end - tail);
        Stretch editedRest = new Stretch(edited.start + head, edited.end - tail);
        if ((long) oldRest.size() * editedRest.size() <= MOST_PAIRS) {
            addCommonSubsequence(oldRest, editedRest);
        } else if (halvings > 0) {
            alignHalves(oldRest, editedRest, halvings - 1);
        }
    }

    /** Cuts both at the word nearest the middle that each has just once, if there is one. */
    private void alignHalves(Stretch old, Stretch edited, int halvings) {
        Map<String, Integer> places = loneWords(after, edited);
        int middle = old.start + old.size() / 2;
        loneWords(before, old).values().stream()
                .filter(at -> places.containsKey(before.get(at)))
                .min(Comparator.comparingInt(at -> Math.abs(at - middle)))
                .ifPresent(at -> {
                    int now = Objects.requireNonNull(places.get(before.get(at)));
                    align(new Stretch(old.start, at), new Stretch(edited.start, now), halvings);
                    align(new Stretch(at, old.end), new Stretch(now, edited.end), halvings);
                });
    }

    /** The index of each word that a stretch has just once. */
    private static Map<String, Integer> loneWords(List<String> words, Stretch stretch) {
        Map<String, Integer> places = new HashMap<>();
        for (int at = stretch.start; at < stretch.end; at++) {
            places.merge(words.get(at), at, (first, second) -> -1);
        }
        places.values().removeIf(at -> at < 0);
        return places;
    }

    private void addCommonSubsequence(Stretch old, Stretch edited) {
        short[][] longest = new short[old.size() + 1][edited.size() + 1];
        for (int i = old.size() - 1; i >= 0; i--) {
            for (int j = edited.size() - 1; j >= 0; j--) {
                longest[i][j] = (short)
                        (same(old.start + i, edited.start + j)
                                ? longest[i + 1][j + 1] + 1
                                : Math.max(longest[i + 1][j], longest[i][j + 1]));
            }
        }
        for (int i = 0, j = 0; i < old.size() && j < edited.size(); ) {
            if (same(old.start + i, edited.start + j)) {
                moved.put(old.start + i++, edited.start + j++);
            } else if (longest[i + 1][j] >= longest[i][j + 1]) {
                i++;
            } else {
                j++;
            }
        }
    }

    private boolean same(int old, int edited) {
        return before.get(old).equals(after.get(edited));
    }
}
