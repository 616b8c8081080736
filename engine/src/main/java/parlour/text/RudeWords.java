package parlour.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A list of words that are recognised with letters repeated, starred out, or swapped for digits and symbols. */
final class RudeWords {
    private static final Map<Character, String> STAND_INS = Map.ofEntries(
            Map.entry('0', "o"),
            Map.entry('1', "il"),
            Map.entry('3', "e"),
            Map.entry('4', "a"),
            Map.entry('5', "s"),
            Map.entry('6', "g"),
            Map.entry('7', "t"),
            Map.entry('8', "b"),
            Map.entry('9', "g"),
            Map.entry('@', "au"),
            Map.entry('$', "s"),
            Map.entry('!', "i"),
            Map.entry('|', "il"),
            Map.entry('+', "t"),
            Map.entry('*', "abcdefghijklmnopqrstuvwxyz"),
            Map.entry('#', "abcdefghijklmnopqrstuvwxyz"));

    /** The words that share a beginning. */
    private static final class Branch {
        final Map<Character, Branch> next = new HashMap<>();
        boolean endsWord;
    }

    private final Branch root = new Branch();

    RudeWords(List<String> words) {
        for (String word : words) {
            Branch branch = root;
            for (char letter : word.replace(" ", "").toCharArray()) {
                branch = branch.next.computeIfAbsent(letter, unused -> new Branch());
            }
            branch.endsWord = true;
        }
    }

    /** Whether the whole of a lower-case word is one of these, or its plural. */
    boolean spells(String word) {
        return follows(root, word, 0, true);
    }

    /** Whether one of these is anywhere inside a lower-case word. */
    boolean hidesIn(String word) {
        for (int start = 0; start < word.length(); start++) {
            if (!isStar(word.charAt(start)) && follows(root, word, start, false)) {
                return true;
            }
        }
        return false;
    }

    private static boolean follows(Branch branch, String word, int at, boolean toTheEnd) {
        int left = word.length() - at;
        if (branch.endsWord && (!toTheEnd || left == 0 || (left == 1 && "sz$".indexOf(word.charAt(at)) >= 0))) {
            return true;
        }
        if (left == 0) {
            return false;
        }
        char written = word.charAt(at);
        String letters = STAND_INS.getOrDefault(written, String.valueOf(written));
        for (int i = 0; i < letters.length(); i++) {
            Branch next = branch.next.get(letters.charAt(i));
            if (next == null) {
                continue;
            }
            int after = at;
            do {
                if (follows(next, word, ++after, toTheEnd)) {
                    return true;
                }
            } while (after < word.length() && word.charAt(after) == written && !isStar(written));
        }
        return false;
    }

    private static boolean isStar(char written) {
        return written == '*' || written == '#';
    }
}
