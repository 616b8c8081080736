package parlour.fill.make;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import parlour.fill.Category;

/** Picks the words that make a good game: spread through the text, of many kinds, and not side by side. */
final class Chooser {
    private static final double LAST_RESORT = 1e-6;

    private final List<Word> words;
    private final List<Integer> candidates;
    private final RandomGenerator random;
    private final Map<String, List<Integer>> placesOfNames = new HashMap<>();
    private final NavigableMap<Integer, Category> picks = new TreeMap<>();
    private final Map<Category, Integer> timesAsked = new HashMap<>();
    private final Set<String> wordsTaken = new HashSet<>();
    private int questions;

    /** Chooses among the words of a passage that have these indexes, which are in order. */
    Chooser(Passage passage, List<Integer> candidates, RandomGenerator random) {
        this.words = passage.words();
        this.candidates = candidates;
        // The title would give these away, so they count as taken already.
        words.subList(0, passage.headingWords()).forEach(word -> wordsTaken.add(word.lower()));
        this.random = random;
        for (int index : candidates) {
            if (words.get(index).isName()) {
                placesOfNames
                        .computeIfAbsent(words.get(index).text(), unused -> new ArrayList<>())
                        .add(index);
            }
        }
    }

    /** Picks words for so many questions, or as many as there are. A name is one question however often it comes. */
    SortedMap<Integer, Category> choose(int count) {
        List<Integer> left = new ArrayList<>(candidates);
        // Taking a name can empty a later stretch, so what is still owed is shared out again.
        while (questions < count && !left.isEmpty()) {
            long stretches = Math.min(count - questions, left.size());
            for (int i = 0; i < stretches; i++) {
                takeOneOf(left.subList(
                        (int) (left.size() * (long) i / stretches), (int) (left.size() * (i + 1L) / stretches)));
            }
            left.removeIf(picks::containsKey);
        }
        return Collections.unmodifiableSortedMap(picks);
    }

    private void takeOneOf(List<Integer> stretch) {
        int chosen = -1;
        double total = 0;
        for (int index : stretch) {
            if (!picks.containsKey(index)) {
                double appeal = appeal(index);
                total += appeal;
                chosen = random.nextDouble() * total <= appeal ? index : chosen;
            }
        }
        if (chosen >= 0) {
            Word word = words.get(chosen);
            List<Integer> places = word.isName() ? placesOfNames.getOrDefault(word.text(), List.of()) : List.of(chosen);
            places.forEach(place -> picks.put(place, words.get(place).category()));
            timesAsked.merge(word.wordClass(), 1, Integer::sum);
            wordsTaken.add(word.lower());
            questions++;
        }
    }

    private double appeal(int index) {
        Word word = words.get(index);
        String lower = word.lower();
        if (picks.containsKey(index - 1) || picks.containsKey(index + 1)) {
            return LAST_RESORT;
        }
        double appeal = 1 / Math.pow(1 + timesAsked.getOrDefault(word.wordClass(), 0), 2);
        if (wordsTaken.contains(lower) || WordGroup.COLOURLESS.has(lower)) {
            appeal /= 20;
        }
        if (word.isName() && (isName(index - 1) || isName(index + 1))) {
            appeal /= 10;
        }
        // Most names take no article, so another would read badly in "the Nile".
        if (word.isName() && index > 0 && words.get(index - 1).lower().equals("the")) {
            appeal /= 50;
        }
        return appeal;
    }

    private boolean isName(int index) {
        return index >= 0 && index < words.size() && words.get(index).isName();
    }
}
