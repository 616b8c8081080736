package parlour.fill.make;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** How often a text has each word, in lower case, with each tag. */
final class Usage {
    private final Map<String, Integer> counts = new HashMap<>();
    private final Set<String> spellings = new HashSet<>();

    void add(TaggedSentence sentence) {
        for (int at = 0; at < sentence.size(); at++) {
            spellings.add(sentence.token(at).text());
            counts.merge(sentence.lower(at), 1, Integer::sum);
            counts.merge(sentence.lower(at) + " " + sentence.tag(at), 1, Integer::sum);
        }
    }

    boolean hasInLowerCase(String word) {
        return spellings.contains(word);
    }

    int times(String word) {
        return counts.getOrDefault(word, 0);
    }

    int times(String word, String tag) {
        return times(word + " " + tag);
    }
}
