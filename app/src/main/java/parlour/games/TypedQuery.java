package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import parlour.games.Query.Term;
import parlour.text.BadInputException;
import parlour.text.Spelling;
import parlour.text.TooLargeException;

/** Understands a line such as {@code open world rpg -horror 5 players} by matching the longest tags that a catalogue knows. */
public final class TypedQuery {
    private static final int MAX_LENGTH = 4000;
    private static final int MAX_TOKENS_IN_A_TAG = 16;
    private static final Pattern TOKEN = Pattern.compile("-?\"[^\"]*\"|[,;|]|[^ ,;|]+");
    private static final Pattern PLAIN_WORDS = Pattern.compile("(?!.* -)[\\p{L}\\p{N}][\\p{L}\\p{N} '&/-]{0,30}");

    private final Catalog catalog;
    private final String line;
    private final List<MatchResult> tokens = new ArrayList<>();
    private final List<Term> terms = new ArrayList<>();
    private Evening evening = Evening.ANY;
    private boolean excluding;
    private boolean alternative;

    private TypedQuery(String typed, Catalog catalog) {
        if (typed.length() > MAX_LENGTH) {
            throw new TooLargeException("That search is longer than the limit of 4,000 characters.");
        }
        this.catalog = catalog;
        this.line = Folding.tidy(typed).replace('“', '"').replace('”', '"');
        for (var matcher = TOKEN.matcher(line); matcher.find(); ) {
            tokens.add(matcher.toMatchResult());
        }
    }

    /** The query that a line means. Known tags come back as their labels, others as typed, and none twice. */
    public static Query parse(String typed, Catalog catalog) {
        TypedQuery parser = new TypedQuery(typed, catalog);
        for (int at = 0; at < parser.tokens.size(); ) {
            at = parser.read(at);
        }
        return distinct(parser.terms).with(parser.evening);
    }

    /**
     * The query that command-line arguments mean. Each stands alone, so {@code Action Adventure} is two tags even where
     * Action-Adventure is one, but {@code open world} is one if "open" is not a tag.
     */
    public static Query parse(List<String> arguments, Catalog catalog) {
        List<String> parts = new ArrayList<>();
        for (int at = 0, end; at < arguments.size(); at = end) {
            end = Math.min(arguments.size(), at + MAX_TOKENS_IN_A_TAG);
            while (end > at + 1
                    && !isOneTag(arguments.subList(at, end), catalog)
                    && !isOnePhrase(arguments.subList(at, end), catalog)) {
                end--;
            }
            String part = String.join(" ", arguments.subList(at, end)).strip();
            parts.add(catalog.tag(part).isPresent() && !part.startsWith("-") ? quoted(part) : part);
        }
        return parse(String.join(", ", parts), catalog);
    }

    /** Whether some arguments could hold a phrase such as "45 min", which can be told before there is a catalogue. */
    public static boolean mayNameAnEvening(List<String> arguments) {
        String line = Folding.plain(String.join(" ", arguments));
        return line.contains("hour")
                || line.chars().anyMatch(Character::isDigit)
                || CellWords.COUNTS.stream().anyMatch(line::contains);
    }

    private static boolean isOnePhrase(List<String> words, Catalog catalog) {
        String phrase = String.join(" ", words).replaceFirst("[,;]$", "");
        return words.stream().anyMatch(word -> catalog.tag(word).isEmpty())
                && EveningWords.at(phrase, 0)
                        .filter(found -> found.end() == phrase.length())
                        .isPresent();
    }

    private static boolean isOneTag(List<String> words, Catalog catalog) {
        return catalog.tag(String.join(" ", words)).isPresent()
                && words.stream().anyMatch(word -> catalog.tag(word).isEmpty());
    }

    /** The tags in a list with commas between them. A known tag may have a comma of its own. */
    public static List<String> list(String typed, Catalog catalog) {
        Query query = parse(typed, catalog);
        List<String> tags = query.tags();
        if (tags.isEmpty()) {
            throw new BadInputException("\"" + typed + "\" has no tags in it.");
        }
        // Half of a tag that nobody has must not be taken for the whole: "Space Horror" does not mean Horror.
        return tags.stream().allMatch(tag -> catalog.tag(tag).isPresent())
                ? tags
                : Arrays.stream(typed.split(",", -1))
                        .map(tag -> catalog.tag(tag).map(Tag::label).orElse(tag.strip()))
                        .filter(tag -> !tag.isEmpty())
                        .toList();
    }

    /** A line that {@link #parse(String, Catalog)} reads back as the query's terms. */
    public static String write(Query query, Catalog catalog) {
        String bare = write(query, false);
        return parse(bare, catalog).terms().equals(query.terms()) ? bare : write(query, true);
    }

    /** One more tag as it must be written after a query's line and a comma, which is in quotes only if need be. */
    public static String writeAfter(Query query, String tag, Catalog catalog) {
        List<String> before = query.tags();
        boolean joins = !before.isEmpty()
                && catalog.tag(before.get(before.size() - 1) + "," + tag).isPresent();
        return (joins || !PLAIN_WORDS.matcher(tag).matches()) ? quoted(tag) : tag;
    }

    private static String quoted(String tag) {
        return '"' + tag.replace("\"", "") + '"';
    }

    private static String write(Query query, boolean quoted) {
        List<String> parts = new ArrayList<>();
        for (Term term : query.terms()) {
            List<String> tags =
                    term.tags().stream().map(tag -> quoted ? quoted(tag) : tag).toList();
            parts.add((term.excluded() ? "-" : "") + String.join(quoted ? " | " : " or ", tags));
        }
        return String.join(", ", parts);
    }

    /** Takes the tag or the joining word that starts at a token, and returns the token after it. */
    private int read(int at) {
        String word = tokens.get(at).group();
        int start = tokens.get(at).start();
        if (word.startsWith("-")) {
            excluding = true;
            start++;
        }
        int last = lastTokenInReach(at);
        for (int end = last; end >= at; end--) {
            String phrase = line.substring(start, tokens.get(end).end());
            Optional<Tag> tag = catalog.tag(phrase);
            if (tag.isPresent()) {
                // A tag such as 4 Player Local wins over the phrase that it starts with.
                if (end < last
                        && catalog.tag(tokens.get(end + 1).group()).isEmpty()
                        && readEvening(start, tokens.get(end).end())) {
                    return after(at, start);
                }
                add(tag.get().label());
                return end + 1;
            }
        }
        if (readEvening(start, start)) {
            return after(at, start);
        }
        switch (word.toLowerCase(Locale.ROOT)) {
            case "or", "|" -> alternative = true;
            case "not", "without", "-" -> excluding = true;
            case "and", "but", "&", "+", ",", ";" -> {}
            default -> {
                int end = endOfMisspelling(start, at, last);
                add(line.substring(start, tokens.get(end).end())
                        .replace("\"", "")
                        .strip());
                return end + 1;
            }
        }
        return at + 1;
    }

    /** Takes a phrase such as "45 min", if one starts here and runs past a place. */
    private boolean readEvening(int start, int past) {
        Optional<EveningWords> phrase =
                excluding ? Optional.empty() : EveningWords.at(line, start).filter(found -> found.end() > past);
        phrase.ifPresent(found -> evening = found.evening().or(evening));
        return phrase.isPresent();
    }

    /** The token after the phrase that starts here. */
    private int after(int at, int start) {
        int end = EveningWords.at(line, start).orElseThrow().end();
        int next = at + 1;
        while (next < tokens.size() && tokens.get(next).start() < end) {
            next++;
        }
        return next;
    }

    /** A tag never runs into or out of quotes, nor into a word that starts an exclusion. */
    private int lastTokenInReach(int at) {
        int last = at;
        while (last + 1 < tokens.size() && last - at < MAX_TOKENS_IN_A_TAG && !isQuoted(at)) {
            String next = tokens.get(last + 1).group();
            if (isQuoted(last + 1) || (next.startsWith("-") && next.length() > 1)) {
                break;
            }
            last++;
        }
        while (last > at && tokens.get(last).group().equals("-")) {
            last--;
        }
        return last;
    }

    private boolean isQuoted(int token) {
        String word = tokens.get(token).group();
        return word.endsWith("\"") && (word.startsWith("\"") || word.startsWith("-\""));
    }

    /** Keeps "opn world" together, so that the hint can be "Open World". */
    private int endOfMisspelling(int start, int at, int last) {
        if (at == last || !Character.isLetterOrDigit(tokens.get(at + 1).group().charAt(0))) {
            return at;
        }
        String pair = line.substring(start, tokens.get(at + 1).end());
        return Spelling.likely(pair, catalog.vocabulary().labels())
                        .filter(label -> label.contains(" "))
                        .isPresent()
                ? at + 1
                : at;
    }

    private void add(String tag) {
        if (Tag.keyOf(tag).isEmpty()) {
            return;
        }
        if (alternative && !excluding && !terms.isEmpty()) {
            Term previous = terms.remove(terms.size() - 1);
            List<String> tags = new ArrayList<>(previous.tags());
            tags.add(tag);
            terms.add(new Term(tags.stream().distinct().toList(), previous.excluded()));
        } else {
            terms.add(excluding ? Term.without(tag) : Term.with(tag));
        }
        excluding = false;
        alternative = false;
    }

    private static Query distinct(List<Term> terms) {
        Map<String, Term> distinct = new LinkedHashMap<>();
        for (Term term : terms) {
            distinct.putIfAbsent(term.excluded() + Tag.keyOf(String.join("|", term.tags())), term);
        }
        return new Query(List.copyOf(distinct.values()));
    }
}
