package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import parlour.text.Plural;

/**
 * Who is playing and for how long. A part that was not asked is 0.
 *
 * @param minutes the longest that a game may take
 * @param age how old the youngest player is
 */
public record Evening(int players, int minutes, int age) {
    /** Asks nothing. */
    public static final Evening ANY = new Evening(0, 0, 0);

    /** Whether it asks anything. */
    public boolean isAsked() {
        return players > 0 || minutes > 0 || age > 0;
    }

    /** This, with another's answers for the parts that it leaves open. */
    public Evening or(Evening other) {
        return new Evening(
                players > 0 ? players : other.players,
                minutes > 0 ? minutes : other.minutes,
                age > 0 ? age : other.age);
    }

    /** This, less the parts that another asks. */
    public Evening without(Evening part) {
        return new Evening(part.players > 0 ? 0 : players, part.minutes > 0 ? 0 : minutes, part.age > 0 ? 0 : age);
    }

    /** Each part that is asked, by itself. */
    public List<Evening> parts() {
        return List.of(new Evening(players, 0, 0), new Evening(0, minutes, 0), new Evening(0, 0, age)).stream()
                .filter(Evening::isAsked)
                .toList();
    }

    /** Such as "5 players, 45 minutes, age 8", which the search line reads back. */
    public String inWords() {
        return String.join(
                ", ",
                parts().stream()
                        .map(part -> part.players > 0
                                ? Plural.of(players, "player")
                                : part.minutes > 0 ? Plural.of(minutes, "minute") : "age " + age)
                        .toList());
    }

    /** A test for each part. A game of 30 to 60 minutes may or may not be over in 45. */
    List<IntFunction<Fit>> tests(Catalog catalog) {
        List<IntFunction<Fit>> tests = new ArrayList<>();
        if (players > 0) {
            tests.add(seats(players, spans(catalog, Meaning.PLAYERS), catalog));
        }
        if (minutes > 0) {
            IntFunction<Span> times = spans(catalog, Meaning.MINUTES);
            tests.add(game -> {
                Span time = times.apply(game);
                return time.high() <= minutes ? Fit.YES : time.low() > minutes ? Fit.NO : Fit.UNKNOWN;
            });
        }
        if (age > 0) {
            IntFunction<Span> ages = spans(catalog, Meaning.AGE);
            tests.add(game -> Fit.atMost(ages.apply(game).low(), age));
        }
        return tests;
    }

    /** Whether each game takes a number of players, going by its tags where its cell says nothing. */
    static IntFunction<Fit> seats(int players, IntFunction<Span> spans, Catalog catalog) {
        Span wanted = Span.of(players);
        Lazy<PlayerTags> tags = new Lazy<>(() -> new PlayerTags(catalog, players));
        return game -> {
            Span span = spans.apply(game);
            return span.isKnown() ? span.meets(wanted) : tags.get().apply(game);
        };
    }

    /** The games as a shortlist: those that are best with this many players, then the others, each by rating. */
    int[] rank(int[] games, Catalog catalog) {
        IntFunction<Span> ratings = spans(catalog, Meaning.RATING);
        IntFunction<Span> best = spans(catalog, Meaning.BEST);
        long[] order = new long[games.length];
        for (int i = 0; i < games.length; i++) {
            double rating = ratings.apply(games[i]).low();
            long score = (Double.isNaN(rating) ? 0 : (long) (Math.max(0, Math.min(rating, 100)) * 100_000))
                    + (best.apply(games[i]).meets(Span.of(players)) == Fit.YES ? 1 << 30 : 0);
            order[i] = (-score << 32) | games[i];
        }
        Arrays.sort(order);
        return Arrays.stream(order).mapToInt(each -> (int) each).toArray();
    }

    /** Whether a list says that a game is at its best with this many players. */
    public boolean isBest(int game, Catalog catalog) {
        return players > 0 && spans(catalog, Meaning.BEST).apply(game).meets(Span.of(players)) == Fit.YES;
    }

    private static IntFunction<Span> spans(Catalog catalog, Meaning meaning) {
        Optional<Scale> scale = catalog.fact(meaning).flatMap(Column::scale);
        return scale.isPresent() ? scale.get().spans() : game -> Span.UNKNOWN;
    }
}
