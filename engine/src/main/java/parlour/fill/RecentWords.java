package parlour.fill;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * The words that a {@link Dictionary} has suggested lately. Fair dice repeat themselves more often than people expect,
 * and a joke heard twice is no joke, so a word rests until most of its list has had a turn.
 */
public final class RecentWords {
    private static final int MOST_FOR_A_LIST = 500;

    private final Map<String, Deque<String>> byList = new HashMap<>();

    synchronized Set<String> of(String list) {
        return new HashSet<>(byList.getOrDefault(list, new ArrayDeque<>()));
    }

    synchronized void add(String list, String word, int listSize) {
        Deque<String> words = byList.computeIfAbsent(list, unused -> new ArrayDeque<>());
        words.addLast(word);
        while (words.size() > Math.min(MOST_FOR_A_LIST, listSize * 2 / 3)) {
            words.removeFirst();
        }
    }
}
