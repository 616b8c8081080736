package parlour.text;

import java.util.Locale;
import java.util.Optional;

/** Finds the name that a user probably meant. */
public final class Spelling {
    private Spelling() {}

    /** The candidate that is a slip of the finger away from {@code typed}, ignoring case, if there is one. */
    public static Optional<String> likely(String typed, Iterable<String> candidates) {
        String wanted = comparable(typed);
        String best = null;
        int fewest = Math.max(1, Math.min(3, (typed.length() + 1) / 3)) + 1;
        for (String candidate : candidates) {
            if (Math.abs(comparable(candidate).length() - wanted.length()) < fewest) {
                int distance = distance(wanted, comparable(candidate));
                if (distance < fewest) {
                    fewest = distance;
                    best = candidate;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** A sentence to append to an error, with its leading space, or nothing when no candidate is likely. */
    public static String didYouMean(String typed, Iterable<String> candidates) {
        return likely(typed, candidates)
                .map(name -> " Did you mean \"" + name + "\"?")
                .orElse("");
    }

    // The distance takes quadratic time, and no name worth suggesting is told apart after its first 80 characters.
    private static String comparable(String name) {
        return name.substring(0, Math.min(name.length(), 80)).toLowerCase(Locale.ROOT);
    }

    /** Counts insertions, deletions, replacements and swaps of neighbours. */
    private static int distance(String a, String b) {
        int[][] cost = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    cost[i][j] = i + j;
                    continue;
                }
                int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
                }
            }
        }
        return cost[a.length()][b.length()];
    }
}
