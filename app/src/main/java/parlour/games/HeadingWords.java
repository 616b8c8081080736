package parlour.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.text.Resources;

/** Named lists of words, from a resource with lines such as {@code tags: genre theme}. */
public final class HeadingWords {
    private final Map<String, List<String>> lists = new HashMap<>();

    public HeadingWords(String resource) {
        for (String line : Resources.lines(resource)) {
            String[] parts = line.split(": ", 2);
            List<String> list = lists.computeIfAbsent(parts[0], unused -> new ArrayList<>());
            for (String word : parts[1].split(" ", -1)) {
                list.add(Folding.letters(word));
            }
        }
    }

    /** One list, in order, with its words as {@link Folding#letters} has them. */
    public List<String> get(String name) {
        return lists.getOrDefault(name, List.of());
    }
}
