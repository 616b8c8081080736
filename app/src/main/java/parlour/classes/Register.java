package parlour.classes;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.Printable;
import parlour.text.TooLargeException;
import parlour.text.Unicode;

/**
 * The names in a list that a teacher pasted.
 *
 * @param skipped what was in the list besides, for the teacher to be told of
 */
public record Register(List<String> names, Set<Skipped> skipped) {
    /** Something in a pasted list that is not taken as a name. */
    public enum Skipped {
        HEADING,
        COLUMNS,
        /** All but the initials of the surnames that tell namesakes apart. */
        SURNAMES
    }

    /** The size of a form that can carry a full class, pasted with every column of its spreadsheet. */
    public static final int FORM_BYTES = 1 << 20;

    private record Entry(String name, String initial) {}

    private static final int MOST_HEADING_LINES = 4;
    private static final int LONGEST_LINE = 10_000;
    private static final String SEPARATORS = "\t;,";
    private static final Pattern GIVEN_NAME =
            Pattern.compile("(?i)(first|given|preferred|fore|nick) ?names?|first|nombres?");
    private static final Pattern HEADING = Pattern.compile(
            "(?i)((pupil|student|child|full|last|family|sur)('?s)? ?)?names?|pupils?|students?|children|alumn[oa]s?");
    private static final Pattern SURNAME = Pattern.compile("(?i)(last|family|sur) ?names?|last|apellidos?");
    private static final Pattern TOTAL =
            Pattern.compile("(?i)(grand )?totals?( (pupils|students|children))?:?( \\d+)?");
    private static final Pattern QUOTED_CELL =
            Pattern.compile("(?m)(?<=^|[\\t,;])\"(?:[^\"\\t]|\"\"){0,500}+\"(?=[\\t,;]|$)");
    private static final Pattern IN_QUOTES = Pattern.compile("^\"(.*)\"$");
    private static final Pattern LETTER = Pattern.compile("\\p{L}\\p{M}*");
    private static final Pattern RULE = Pattern.compile("[\\p{Punct} ]*");
    private static final Pattern NUMBERING = Pattern.compile("^(\\d{1,3}[.)]|[-*•])\\s+");
    private static final Pattern UNSEEN = Pattern.compile("[\\p{Cc}\\u200B\\u202A-\\u202E\\u2066-\\u2069\\uFEFF]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

    /** Reads a name to a line, a spreadsheet's rows, or one line with commas or tabs between the names. */
    public static Register read(String pasted) {
        List<String> lines = linesOf(pasted);
        int heading = headingIn(lines);
        // Only a heading can show that a comma parts columns, rather than a surname from a first name.
        String separator = heading < 0 ? "\t" : separatorIn(lines.get(heading));
        List<String> headings = heading < 0 ? List.of() : cells(lines.get(heading), separator);
        List<List<String>> rows = lines.stream()
                .skip(heading + 1L)
                .map(line -> cells(line, separator))
                .filter(row -> !filled(row).isEmpty() && !row.equals(headings))
                .filter(row -> !TOTAL.matcher(filled(row).get(0)).matches())
                .toList();
        int given = namedColumn(headings);
        int surnames = columnOf(SURNAME, headings)
                .filter(column -> column != given)
                .findFirst()
                .orElse(-1);
        List<Entry> entries =
                rows.stream().map(row -> entryIn(row, given, surnames)).toList();
        List<String> names = toldApart(entries);

        Set<Skipped> skipped = EnumSet.noneOf(Skipped.class);
        if (heading >= 0) {
            skipped.add(Skipped.HEADING);
        }
        if (rows.stream().anyMatch(row -> filled(row).size() > 1)) {
            skipped.add(Skipped.COLUMNS);
        }
        if (!names.equals(entries.stream().map(Entry::name).toList())) {
            skipped.add(Skipped.SURNAMES);
        }
        return new Register(names, skipped);
    }

    /** One pupil's name, tidied, or a refusal that says what is wrong with it. */
    public static String name(String typed) {
        return line(typed, "A pupil’s name", Quotas.NAME_LENGTH);
    }

    /** A name or title on one line, tidied. It is refused, as {@code what}, if it is empty or too long. */
    public static String line(String typed, String what, int longest) {
        String line = tidy(typed);
        if (line.isEmpty()) {
            throw new BadInputException(what + " cannot be empty.");
        }
        if (line.codePointCount(0, line.length()) > longest) {
            throw new TooLargeException(what + " can have at most " + longest + " characters, and “"
                    + Printable.shortened(line, longest) + "” has more.");
        }
        return line;
    }

    /** The lines that say something. A cell that has a line break stays on one, and a lone line of names is parted. */
    private static List<String> linesOf(String pasted) {
        List<String> lines = QUOTED_CELL
                .matcher(pasted)
                .replaceAll(cell -> Matcher.quoteReplacement(tidy(cell.group())))
                .lines()
                .filter(line -> !RULE.matcher(tidy(line)).matches())
                .toList();
        if (lines.stream().anyMatch(line -> line.length() > LONGEST_LINE)) {
            throw new TooLargeException("A line of this list is far too long to be names. Put one name on each line.");
        }
        List<String> only = lines.size() == 1 ? cells(lines.get(0), SEPARATORS) : List.of();
        long headings =
                only.stream().filter(cell -> namedColumn(List.of(cell)) == 0).count();
        return headings >= Math.min(only.size(), 2) ? lines : only;
    }

    /** The name in its own column, or else in the first that has letters. */
    private static Entry entryIn(List<String> row, int given, int surnames) {
        if (!cellAt(row, given).isEmpty()) {
            return new Entry(name(row.get(given)), initialOf(cellAt(row, surnames)));
        }
        List<String> filled = filled(row);
        return new Entry(
                name(filled.stream().filter(LETTER.asPredicate()).findFirst().orElse(filled.get(0))), "");
    }

    private static String cellAt(List<String> row, int column) {
        return column >= 0 && column < row.size() ? row.get(column) : "";
    }

    private static List<String> filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).toList();
    }

    /** The names, with an initial after each that is shared, where there is room for it. */
    private static List<String> toldApart(List<Entry> entries) {
        Map<String, Long> counts =
                entries.stream().collect(groupingBy(entry -> entry.name().toLowerCase(Locale.ROOT), counting()));
        return entries.stream()
                .map(entry -> {
                    String longer = entry.name() + entry.initial();
                    boolean shared = counts.getOrDefault(entry.name().toLowerCase(Locale.ROOT), 0L) > 1;
                    return shared && longer.length() <= Quotas.NAME_LENGTH ? longer : entry.name();
                })
                .toList();
    }

    private static String initialOf(String surname) {
        Matcher letter = LETTER.matcher(surname);
        return letter.find() ? " " + letter.group().toUpperCase(Locale.ROOT) + "." : "";
    }

    /** The line that heads the columns, or -1. A title may stand above one that has several. */
    private static int headingIn(List<String> lines) {
        return IntStream.range(0, Math.min(lines.size(), MOST_HEADING_LINES))
                .filter(place -> {
                    List<String> cells = cells(lines.get(place), SEPARATORS);
                    return namedColumn(cells) >= 0 && (place == 0 || cells.size() > 1);
                })
                .findFirst()
                .orElse(-1);
    }

    private static String separatorIn(String heading) {
        return SEPARATORS
                .chars()
                .mapToObj(Character::toString)
                .filter(heading::contains)
                .findFirst()
                .orElse("\t");
    }

    private static int namedColumn(List<String> row) {
        return Stream.of(GIVEN_NAME, HEADING)
                .flatMapToInt(heading -> columnOf(heading, row))
                .findFirst()
                .orElse(-1);
    }

    private static IntStream columnOf(Pattern heading, List<String> row) {
        return IntStream.range(0, row.size())
                .filter(column -> heading.matcher(row.get(column)).matches());
    }

    /** A separator counts where the quotation marks after it are in pairs, so that a stray one hides little. */
    private static List<String> cells(String line, String separators) {
        List<String> cells = new ArrayList<>();
        long quotesLeft = line.chars().filter(sign -> sign == '"').count();
        int start = 0;
        for (int at = 0; at <= line.length(); at++) {
            if (at == line.length() || (quotesLeft % 2 == 0 && separators.indexOf(line.charAt(at)) >= 0)) {
                String cell = NUMBERING.matcher(tidy(line.substring(start, at))).replaceFirst("");
                cells.add(IN_QUOTES.matcher(cell).replaceFirst("$1").strip());
                start = at + 1;
            } else if (line.charAt(at) == '"') {
                quotesLeft--;
            }
        }
        return cells;
    }

    private static String tidy(String text) {
        String seen = UNSEEN.matcher(SPACES.matcher(text).replaceAll(" ")).replaceAll("");
        return Unicode.composed(SPACES.matcher(seen).replaceAll(" ").strip());
    }
}
