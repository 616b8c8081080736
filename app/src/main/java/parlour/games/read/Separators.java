package parlour.games.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds what a column puts between its tags, and splits its cells there. */
final class Separators {
    /** What stands between hashtags. */
    static final String HASH = " #";

    private static final List<String> CANDIDATES = List.of(";", "|", ",", " / ", "、", "，", " · ");

    /** How many pieces a separator cuts from cells, and how many of them other cells have too. */
    private record Cuts(long pieces, long shared) {
        static Cuts of(Set<String> cells, String separator) {
            Map<String, Integer> uses = new HashMap<>();
            List<String> cut = new ArrayList<>();
            for (String cell : cells) {
                List<String> pieces = split(cell, separator);
                pieces.forEach(piece -> uses.merge(piece, 1, Integer::sum));
                if (pieces.size() > split(cell, "").size()) {
                    cut.addAll(pieces);
                }
            }
            return new Cuts(
                    cut.size(),
                    cut.stream()
                            .filter(piece -> uses.getOrDefault(piece, 0) > 1)
                            .count());
        }
    }

    private Separators() {}

    /** The true separator is in many different cells, and leaves pieces that other cells have too. Empty if none is. */
    static String likeliest(Set<String> cells, String usual) {
        String best = "";
        long most = 0;
        for (String candidate : CANDIDATES) {
            Cuts cuts = Cuts.of(cells, candidate);
            long score =
                    (cuts.pieces() + 2 * cuts.shared()) * (candidate.equals(usual) || candidate.equals(";") ? 4 : 1);
            if (score > most) {
                most = score;
                best = candidate;
            }
        }
        // Tabs between the tags leave a slash nothing to do.
        if (!best.isEmpty()
                || cells.isEmpty()
                || cells.stream().anyMatch(cell -> split(cell, "").size() > 1)) {
            return best;
        }
        if (cells.stream().allMatch(cell -> cell.startsWith("#"))) {
            return HASH;
        }
        // A bare slash is often part of a tag, as in Quiz/Trivia, so it needs more proof.
        Cuts slashed = Cuts.of(cells, "/");
        return slashed.shared() * 2 > slashed.pieces() ? "/" : "";
    }

    /** Splits at a separator, tabs and line ends, but not inside brackets or a number such as 40,000. */
    static List<String> split(String text, String separator) {
        List<String> pieces = new ArrayList<>();
        int lastBracket = text.lastIndexOf(')');
        boolean bracketed = false;
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            bracketed = c == '(' ? at < lastBracket : bracketed && c != ')';
            boolean gap = c == '\t' || c == '\n' || c == '\r';
            boolean between = !separator.isEmpty() && text.startsWith(separator, at) && !bracketed;
            if (at >= start && (gap || (between && !isInNumber(text, at)))) {
                piece(text, start, at).ifPresent(pieces::add);
                start = at + (gap ? 1 : separator.length());
            }
        }
        piece(text, start, text.length()).ifPresent(pieces::add);
        return pieces;
    }

    private static Optional<String> piece(String text, int from, int to) {
        return Optional.of(text.substring(from, to).strip()).filter(piece -> !piece.isEmpty());
    }

    private static boolean isInNumber(String text, int at) {
        return at > 0 && Character.isDigit(text.charAt(at - 1)) && text.startsWith(",000", at);
    }
}
