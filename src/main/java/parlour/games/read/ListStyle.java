package parlour.games.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.games.Entities;
import parlour.games.Folding;
import parlour.games.Tag;

/**
 * How one column lists its tags. A column has one separator, since the others turn up inside tags: "Solo / Solitaire
 * Game" in a list with commas, "Race, Driving" in a list with slashes.
 */
final class ListStyle {
    private static final List<String> SEPARATORS = List.of(";", "|", ",", " / ", "、", " · ");
    private static final Set<String> NOTHING = Set.of("", "nan", "null", "none", "n/a", "#n/a", "na", "\\n", "?");
    private static final int REMEMBERED = 20_000;

    private final Set<String> known = new HashSet<>();
    private final Map<String, List<String>> remembered = new HashMap<>();
    private String separator;
    private String structure = "";

    /** Works out the style from some of the column's cells, leaning towards a separator that the format is known for. */
    ListStyle(Collection<Value> cells, String usual) {
        Set<String> texts = new LinkedHashSet<>();
        for (Value cell : cells) {
            if (cell instanceof Value.Text text && Literal.parse(text.text()).isEmpty()) {
                texts.add(unescaped(text.text()));
            }
        }
        separator = likeliest(texts, usual);
        for (String text : texts) {
            for (String piece : split(text, separator)) {
                known.add(Tag.keyOf(piece));
            }
        }
    }

    /** The tags in a cell. */
    List<String> tags(Value cell) {
        if (!(cell instanceof Value.Text text)) {
            return structured(cell);
        }
        List<String> tags = remembered.get(text.text());
        if (tags == null) {
            tags = Literal.parse(text.text()).map(this::structured).orElseGet(() -> separated(text.text()));
            if (remembered.size() < REMEMBERED && text.text().length() < 200) {
                remembered.put(text.text(), tags);
            }
        }
        return tags;
    }

    /** The style in words. */
    String describe() {
        if (!structure.isEmpty()) {
            return structure;
        }
        return separator.isEmpty() ? "one each" : "split at " + (separator.equals(",") ? "commas" : separator.strip());
    }

    private List<String> structured(Value cell) {
        if (!cell.isBlank()) {
            structure = cell instanceof Value.Fields ? "dicts" : "lists";
        }
        return cleaned(cell.listed());
    }

    private List<String> separated(String cell) {
        String text = unescaped(cell);
        if (separator.isEmpty()) {
            separator = likeliest(Set.of(text), "");
        }
        if (text.contains("\t") || text.strip().contains("\n")) {
            structure = separator.isEmpty() ? "split at tabs and line ends" : structure;
        }
        List<String> tags = new ArrayList<>();
        for (String piece : split(text, separator)) {
            tags.addAll(mixedIn(piece));
        }
        return cleaned(tags);
    }

    /** Lists kept by hand mix their separators. Another one counts when it stands between tags seen elsewhere. */
    private List<String> mixedIn(String piece) {
        for (String other : List.of(";", "|", ",")) {
            if (piece.contains(other)) {
                List<String> parts = split(piece, other);
                if (other.equals(";") || parts.stream().allMatch(part -> known.contains(Tag.keyOf(part)))) {
                    return parts;
                }
            }
        }
        return List.of(piece);
    }

    private static String unescaped(String cell) {
        return Entities.decode(cell).replace('\u00A0', ' ');
    }

    private static List<String> cleaned(List<String> pieces) {
        List<String> tags = new ArrayList<>(pieces.size());
        for (String piece : pieces) {
            String tag = Folding.tidy(piece);
            if (tag.length() > 4
                    || !(NOTHING.contains(Folding.plain(tag)) || Tag.keyOf(tag).isEmpty())) {
                tags.add(tag);
            }
        }
        return tags;
    }

    /** The true separator is in many different cells, and leaves pieces that other cells have too. */
    private static String likeliest(Set<String> cells, String usual) {
        String best = "";
        long most = 0;
        for (String candidate : SEPARATORS) {
            Map<String, Integer> uses = new HashMap<>();
            List<String> cut = new ArrayList<>();
            for (String cell : cells) {
                List<String> pieces = split(cell, candidate);
                pieces.forEach(piece -> uses.merge(piece, 1, Integer::sum));
                if (pieces.size() > split(cell, "").size()) {
                    cut.addAll(pieces);
                }
            }
            long score = cut.stream()
                    .mapToLong(piece -> uses.getOrDefault(piece, 0) > 1 ? 3 : 1)
                    .sum();
            score *= candidate.equals(usual) || candidate.equals(";") ? 4 : 1;
            if (score > most) {
                most = score;
                best = candidate;
            }
        }
        return best;
    }

    /** Splits at a separator, tabs and line ends, but not inside brackets or a number such as 40,000. */
    private static List<String> split(String text, String separator) {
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
