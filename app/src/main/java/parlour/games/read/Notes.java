package parlour.games.read;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import parlour.text.Plural;
import parlour.text.Printable;

/** Collects what was skipped or repaired in a file, gathering the lines that have the same thing wrong. */
final class Notes {
    private static final int LINES_NAMED = 20;

    private record Kind(String verb, String noun, String reason) {}

    private static final class Lines {
        private final List<String> first = new ArrayList<>();
        private int count;
    }

    private final List<String> sentences = new ArrayList<>();
    private final Map<Kind, Lines> kinds = new LinkedHashMap<>();

    /** The first few of a list, and how many more there are. */
    static String some(List<String> items, int most) {
        List<String> shown = items.stream()
                .limit(most)
                .map(item -> Printable.shortened(item, 80))
                .toList();
        return String.join(", ", shown) + (items.size() > most ? " and " + (items.size() - most) + " more" : "");
    }

    void add(String sentence) {
        sentences.add(sentence);
    }

    /** Counts a line towards a sentence such as "Skipped 2 rows with no name: lines 4, 9." */
    void add(String verb, String noun, String reason, long line) {
        Lines lines = kinds.computeIfAbsent(new Kind(verb, noun, reason), unused -> new Lines());
        if (lines.count++ < LINES_NAMED) {
            lines.first.add(Long.toString(line));
        }
    }

    List<String> sentences() {
        List<String> all = new ArrayList<>(sentences);
        kinds.forEach((kind, lines) -> {
            List<String> named = lines.first.stream().distinct().toList();
            all.add(kind.verb() + " " + Plural.of(lines.count, kind.noun()) + " " + kind.reason() + ": line"
                    + (named.size() == 1 ? " " : "s ") + String.join(", ", named)
                    + (lines.count > LINES_NAMED ? " and more." : "."));
        });
        return all;
    }
}
