package parlour.games.read;

import static parlour.games.read.Separators.split;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import parlour.games.Folding;
import parlour.games.ScrapedText;
import parlour.games.Tag;

/**
 * How one column lists its tags. A column has one separator, since the others turn up inside tags: "Solo / Solitaire
 * Game" in a list with commas, "Race, Driving" in a list with slashes.
 */
final class ListStyle {
    private static final Set<String> NOTHING =
            Set.of("", "nan", "null", "none", "n/a", "#n/a", "na", "\\n", "?", "+", "character(0)");
    private static final Pattern NOTION_LINK = Pattern.compile(" \\(https?://[^\\s()]*+\\)");
    private static final int REMEMBERED = 20_000;

    private final Set<String> known = new HashSet<>();
    private final Map<String, List<String>> remembered = new HashMap<>();
    private String separator;
    private String structure = "";

    /** Works out the style from some of the column's cells, leaning towards a separator that the format is known for. */
    ListStyle(Collection<Datum> cells, String usual) {
        Set<String> texts = new LinkedHashSet<>();
        for (Datum cell : cells) {
            if (cell instanceof Datum.Text text && Literal.parse(text.text()).isEmpty() && !isNothing(text.text())) {
                texts.add(unescaped(text.text()));
            }
        }
        separator = Separators.likeliest(texts, usual);
        for (String text : texts) {
            for (String piece : split(text, separator)) {
                known.add(Tag.keyOf(piece));
            }
        }
    }

    /** The tags in a cell. */
    List<String> tags(Datum cell) {
        if (!(cell instanceof Datum.Text text)) {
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
        return switch (separator.strip()) {
            case "" -> "one each";
            case ",", "，", "、" -> "split at commas";
            case ";" -> "split at semicolons";
            case "|" -> "split at bars";
            case "/" -> "split at slashes";
            default -> "split at " + separator.strip();
        };
    }

    private List<String> structured(Datum cell) {
        if (!cell.isBlank()) {
            structure = cell instanceof Datum.Fields ? "dicts" : "lists";
        }
        return cleaned(cell.listed());
    }

    private List<String> separated(String cell) {
        if (isNothing(cell)) {
            return List.of();
        }
        String text = unescaped(cell);
        if (separator.isEmpty()) {
            separator = Separators.likeliest(Set.of(text), "");
        }
        if (text.contains("\t") || text.strip().contains("\n")) {
            structure = separator.isEmpty() ? "split at tabs and line ends" : structure;
        }
        List<String> tags = new ArrayList<>();
        for (String piece : split(text, separator)) {
            tags.addAll(mixedIn(separator.equals(Separators.HASH) ? piece.replaceFirst("^#", "") : piece));
        }
        return cleaned(tags);
    }

    /** Lists kept by hand mix their separators. Another one counts when it stands between tags seen elsewhere. */
    private List<String> mixedIn(String piece) {
        if (piece.contains(";")) {
            return split(piece, ";");
        }
        for (String other : List.of("|", ",", " / ")) {
            if (piece.contains(other)) {
                List<String> parts = split(piece, other);
                if (parts.stream().allMatch(this::isKnown)) {
                    return parts;
                }
            }
        }
        return separator.equals(" / ") && piece.contains(",") ? cutBeforeKnownTags(split(piece, ",")) : List.of(piece);
    }

    /** Some scrapers put commas between genres that have slashes or commas of their own: "Race, Driving, Sports / Golf". */
    private List<String> cutBeforeKnownTags(List<String> parts) {
        List<String> tags = new ArrayList<>();
        int start = 0;
        for (int at = 1; at <= parts.size(); at++) {
            if (at == parts.size()
                    || isKnown(parts.get(at))
                    || (at + 1 < parts.size() && isKnown(parts.get(at) + ", " + parts.get(at + 1)))) {
                tags.add(String.join(", ", parts.subList(start, at)));
                start = at;
            }
        }
        return tags;
    }

    private boolean isKnown(String tag) {
        return known.contains(Tag.keyOf(tag));
    }

    private static String unescaped(String cell) {
        String text = ScrapedText.decode(cell).replace('\u00A0', ' ');
        return text.contains("(http") ? NOTION_LINK.matcher(text).replaceAll("") : text;
    }

    private static List<String> cleaned(List<String> pieces) {
        List<String> tags = new ArrayList<>(pieces.size());
        for (String piece : pieces) {
            String tag = Folding.tidy(piece);
            if (!isNothing(tag) && (tag.length() > 4 || !Tag.keyOf(tag).isEmpty())) {
                tags.add(tag);
            }
        }
        return tags;
    }

    private static boolean isNothing(String text) {
        return NOTHING.contains(text.strip().toLowerCase(Locale.ROOT));
    }
}
