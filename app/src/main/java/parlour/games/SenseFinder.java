package parlour.games;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Works out which of a list's columns mean players, minutes and the rest, from their names and what they hold. */
final class SenseFinder {
    private static final int MOST_PLAYERS = 100;
    private static final int OLDEST = 21;
    private static final int LONGEST_IN_HOURS = 8;
    private static final int DAY_IN_MINUTES = 1440;
    private static final Pattern SAYS_HOURS =
            Pattern.compile("\\d\\+? ?(?:" + Numbers.HOURS + ")(?!\\p{L})|\\d:\\d\\d");
    private static final Pattern BARE = Pattern.compile("[\\d.,+ –-]+");
    private static final Pattern OUT_OF = Pattern.compile(".*(?:/|out of) ?(\\d{1,3})\\)?");

    private record Candidate(String column, Heading heading) {}

    private final Map<String, ColumnCells> columns;
    private final int games;
    private final List<Candidate> candidates = new ArrayList<>();
    private final Map<Meaning, Sense> found = new EnumMap<>(Meaning.class);

    SenseFinder(Map<String, ColumnCells> columns, int games) {
        this.columns = columns;
        this.games = games;
    }

    /** A sense for every meaning: the one that was chosen, or else the likeliest. Each one with columns has a unit. */
    List<Sense> complete(List<Sense> chosen) {
        chosen.forEach(sense -> found.put(sense.meaning(), withUnit(sense)));
        if (found.size() < Meaning.values().length) {
            columns.keySet()
                    .forEach(column ->
                            Heading.of(column).forEach(heading -> candidates.add(new Candidate(column, heading))));
            candidates.sort(
                    Comparator.comparingInt((Candidate each) -> each.heading().rank())
                            .thenComparing(each -> each.heading().around().size()));
            for (Meaning meaning : Meaning.values()) {
                if (!found.containsKey(meaning)) {
                    found.put(meaning, withUnit(find(meaning)));
                }
            }
        }
        return List.copyOf(found.values());
    }

    /** How to read a column that was not given a meaning but is named like one, as a second count of players is. */
    Optional<Sense> alike(String column) {
        return Heading.of(column).stream()
                .filter(heading -> heading.meaning() != Meaning.HOURS_PLAYED)
                .filter(heading -> heading.meaning() != Meaning.MINUTES
                        || !Heading.isIn("hours-played", heading.word())
                        || heading.has("least")
                        || heading.has("most"))
                .filter(heading -> holds(new Candidate(column, heading)))
                .findFirst()
                .map(heading -> withUnit(new Sense(heading.meaning(), column, column, Optional.empty())));
    }

    private Sense find(Meaning meaning) {
        List<Candidate> fitting = candidates.stream()
                .filter(each -> each.heading().meaning() == meaning && !isTaken(each.column()) && holds(each))
                .toList();
        String least = first(fitting, heading -> heading.has("least") && !heading.has("most"));
        String most = first(fitting, heading -> heading.has("most") && !heading.has("least"));
        String whole = first(fitting, heading -> heading.has("least") == heading.has("most"));
        if (meaning == Meaning.MINUTES
                && whole.isEmpty()
                && most.isEmpty()
                && !Folding.letters(least).startsWith("min")) {
            // In "Time (min)" it is the unit.
            whole = least;
        }
        if (meaning == Meaning.BEST && whole.isEmpty()) {
            String players =
                    found.getOrDefault(Meaning.PLAYERS, Sense.none(meaning)).low();
            whole = sample(players).stream().anyMatch(CellWords::namesTheBest) ? players : "";
        }
        if (!meaning.hasTwoEnds()) {
            whole = meaning == Meaning.AGE && !least.isEmpty() ? least : whole;
            return new Sense(meaning, whole, whole, Optional.empty());
        }
        boolean paired = whole.isEmpty() || (meaning == Meaning.PLAYERS && !least.isEmpty() && !most.isEmpty());
        return paired
                ? new Sense(meaning, least, most, Optional.empty())
                : new Sense(meaning, whole, whole, Optional.empty());
    }

    private static String first(List<Candidate> candidates, Predicate<Heading> wanted) {
        return candidates.stream()
                .filter(each -> wanted.test(each.heading()))
                .map(Candidate::column)
                .findFirst()
                .orElse("");
    }

    private boolean isTaken(String column) {
        return found.values().stream().anyMatch(sense -> sense.columns().contains(column));
    }

    /** Whether what a column holds bears its heading out. */
    private boolean holds(Candidate candidate) {
        Heading heading = candidate.heading();
        List<String> cells = sample(candidate.column());
        List<Span> spans = spans(cells, heading.meaning());
        List<Double> lows = spans.stream()
                .filter(span -> span.high() != 0)
                .map(Span::low)
                .sorted()
                .toList();
        if (spans.isEmpty() || spans.size() * 3 < cells.size()) {
            return false;
        }
        double middle = lows.isEmpty() ? 0 : lows.get(lows.size() / 2);
        return switch (heading.meaning()) {
            case PLAYERS, BEST -> middle <= MOST_PLAYERS;
            case AGE ->
                middle <= OLDEST
                        && (!heading.word().equals("rating")
                                || cells.stream()
                                                        .filter(cell -> CellWords.ageLabel(cell)
                                                                .isPresent())
                                                        .count()
                                                * 2
                                        > spans.size());
            case MINUTES ->
                Heading.isIn("hours-played", heading.word())
                        ? isLength(candidate, cells, spans)
                        : middle <= DAY_IN_MINUTES || heading.has("in-seconds");
            case RATING -> !lows.isEmpty() && lows.get(lows.size() - 1) <= 100;
            case PRICE -> true;
            case HOURS_PLAYED -> !heading.has("of-many") && !heading.has("least") && !heading.has("most");
        };
    }

    /** How long a game takes is a round number or a range. How long someone has played it is any number, often 0. */
    private boolean isLength(Candidate candidate, List<String> cells, List<Span> spans) {
        Heading heading = candidate.heading();
        if (heading.has("least") || heading.has("most")) {
            return heading.has("most") || Folding.letters(candidate.column()).startsWith("min") || hasPlayers();
        }
        List<Span> filled = spans.stream().filter(span -> span.high() != 0).toList();
        boolean inHours = filled.stream().allMatch(span -> span.low() <= LONGEST_IN_HOURS);
        long round = filled.stream()
                .filter(span -> span.low() <= DAY_IN_MINUTES
                        && (span.low() < span.high() || span.low() % (inHours ? 0.25 : 5) == 0))
                .count();
        boolean spaced = candidate.column().matches("(?i).*play[ _-]time.*");
        if (spaced && !isFromLauncher()) {
            return hasPlayers() || round * 2 > filled.size();
        }
        boolean said =
                hasPlayers() || Numbers.saysMinutes(cells) || spans.stream().anyMatch(span -> span.low() < span.high());
        return said && !isFromLauncher() && round * 3 >= filled.size() * 2L && filled.size() * 2 > spans.size();
    }

    private boolean hasPlayers() {
        return found.containsKey(Meaning.PLAYERS)
                && !found.get(Meaning.PLAYERS).columns().isEmpty();
    }

    private boolean isFromLauncher() {
        return columns.keySet().stream().anyMatch(column -> Heading.isIn("launcher", column)) || isEmulationStation();
    }

    private boolean isEmulationStation() {
        return columns.containsKey("path") && columns.containsKey("desc");
    }

    private Sense withUnit(Sense sense) {
        if (sense.unit().isPresent() || sense.columns().isEmpty()) {
            return sense;
        }
        String column = sense.high().isEmpty() ? sense.low() : sense.high();
        List<String> cells = sample(column);
        Unit unit = switch (sense.meaning()) {
            case PLAYERS -> isEmulationStation() ? Unit.UP_TO : Unit.AS_WRITTEN;
            case BEST, AGE -> Unit.AS_WRITTEN;
            case MINUTES, HOURS_PLAYED -> timeUnit(sense.meaning(), column, cells);
            case RATING -> ratingUnit(column, cells);
            case PRICE -> isInCents(cells) ? Unit.CENTS : Unit.AS_WRITTEN;
        };
        return new Sense(sense.meaning(), sense.low(), sense.high(), Optional.of(unit));
    }

    private Unit timeUnit(Meaning meaning, String column, List<String> cells) {
        List<String> words = Column.words(column);
        for (Unit unit : meaning.units()) {
            if (words.stream().anyMatch(word -> Heading.isIn("in-" + unit.key(), word))) {
                return unit;
            }
        }
        List<Span> bare = spans(
                cells.stream().filter(cell -> BARE.matcher(cell).matches()).toList(), meaning);
        double most = bare.stream().mapToDouble(Span::low).max().orElse(0);
        if (Numbers.saysMinutes(cells) || words.contains("forever") || words.indexOf("min") > 0) {
            return Unit.MINUTES;
        } else if (meaning == Meaning.MINUTES) {
            boolean worded =
                    cells.stream().anyMatch(cell -> SAYS_HOURS.matcher(cell).find() && !cell.contains(":"));
            return most <= LONGEST_IN_HOURS && (most > 0 || worded) ? Unit.HOURS : Unit.MINUTES;
        }
        boolean whole = bare.size() == cells.size() && bare.stream().allMatch(span -> span.low() % 1 == 0);
        return whole && (most > 5000 || isFromLauncher() || columns.containsKey("Id")) ? Unit.SECONDS : Unit.HOURS;
    }

    private static Unit ratingUnit(String column, List<String> cells) {
        double most = Scale.readable(cells, new Numbers(cells)::read).stream()
                .mapToDouble(Span::low)
                .max()
                .orElse(0);
        List<String> said = new ArrayList<>(cells);
        said.add(column);
        for (String text : said) {
            var outOf = OUT_OF.matcher(text);
            most = Math.max(most, outOf.matches() ? Integer.parseInt(outOf.group(1)) : text.endsWith("%") ? 100 : 0);
        }
        return most <= 1 ? Unit.OUT_OF_1 : most <= 5 ? Unit.OUT_OF_5 : most <= 10 ? Unit.OUT_OF_10 : Unit.OUT_OF_100;
    }

    /** Stores that count in cents still end their prices in 99. */
    private static boolean isInCents(List<String> cells) {
        List<String> priced = cells.stream().filter(cell -> !cell.equals("0")).toList();
        return priced.stream().allMatch(cell -> cell.matches("\\d{2,}"))
                && priced.stream().filter(cell -> cell.matches("\\d+99")).count() * 2 > priced.size();
    }

    private List<String> sample(String column) {
        ColumnCells cells = columns.get(column);
        return cells == null
                ? List.of()
                : cells.sample(games).stream()
                        .filter(cell -> !YesOrNo.saysNothing(cell))
                        .toList();
    }

    private static List<Span> spans(List<String> cells, Meaning meaning) {
        Unit unit =
                meaning == Meaning.HOURS_PLAYED ? Unit.MINUTES : meaning.units().get(0);
        return Scale.readable(cells, new Numbers(cells, Optional.of(meaning), unit)::read);
    }
}
