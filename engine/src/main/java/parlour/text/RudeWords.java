package parlour.text;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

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
        return endings(word, 0).get(word.length());
    }

    /** Whether one of these is anywhere inside a lower-case word. */
    boolean hidesIn(String word) {
        return IntStream.range(0, word.length())
                .anyMatch(start ->
                        !isStar(word.charAt(start)) && !endings(word, start).isEmpty());
    }

    /** Whether a lower-case word starts or ends with one of these. */
    boolean borders(String word) {
        return IntStream.range(0, word.length())
                .filter(start -> !isStar(word.charAt(start)))
                .anyMatch(start -> start == 0
                        ? !endings(word, 0).isEmpty()
                        : endings(word, start).get(word.length()));
    }

    /** Each place in a lower-case word where one of these, or its plural, ends if it begins at {@code start}. */
    BitSet endings(String word, int start) {
        BitSet endings = new BitSet(0);
        follow(root, word, start, endings);
        return endings;
    }

    private static void follow(Branch branch, String word, int at, BitSet endings) {
        if (branch.endsWord) {
            endings.set(at);
            if (at < word.length() && "sz$".indexOf(word.charAt(at)) >= 0) {
                endings.set(at + 1);
            }
        }
        if (at == word.length()) {
            return;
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
                follow(next, word, ++after, endings);
            } while (after < word.length() && word.charAt(after) == written && !isStar(written));
        }
    }

    /** Whether a character may stand for any letter, and so cannot be taken for the start of a word inside another. */
    static boolean isStar(char written) {
        return written == '*' || written == '#';
    }
}
