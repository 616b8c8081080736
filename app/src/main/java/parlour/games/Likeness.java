package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roaringbitmap.RoaringBitmap;
import parlour.text.BadInputException;
import parlour.text.NotFoundException;
import parlour.text.Spelling;

/** How much other games are like one game: by the tags that they share with it, a rare tag counting for more. */
public final class Likeness {
    private static final int NAMES_OFFERED = 5;
    private static final Pattern NUMBERED = Pattern.compile("(.+) #(\\d{1,9})");

    private final Catalog catalog;
    private final int game;
    private final double[] weights;
    private final int[] namesakes;

    private Likeness(Catalog catalog, int game, int[] namesakes) {
        this.namesakes = namesakes;
        this.catalog = catalog;
        this.game = game;
        this.weights = new double[catalog.vocabulary().labels().size()];
        for (int tag : catalog.index().tagsOf(game)) {
            weights[tag] = Math.log1p((double) catalog.size() / catalog.index().count(tag));
        }
    }

    /** Likeness to the game with this name or, failing that, to the only game whose name contains it. */
    static Likeness to(String name, Catalog catalog) {
        int[] partly = catalog.find(new Query(List.of(), name, List.of())).numbers();
        Matcher numbered = NUMBERED.matcher(name);
        if (partly.length == 0 && numbered.matches()) {
            int game = Integer.parseInt(numbered.group(2)) - 1;
            boolean there =
                    game >= 0 && game < catalog.size() && catalog.name(game).equals(numbered.group(1));
            // The list may have changed since the number was given out.
            return there && catalog.index().tagsOf(game).length > 0
                    ? new Likeness(catalog, game, new int[0])
                    : to(numbered.group(1), catalog);
        }
        int[] named = Arrays.stream(partly)
                .filter(game -> catalog.name(game).equals(name))
                .toArray();
        if (named.length == 0) {
            named = Arrays.stream(partly)
                    .filter(game -> Titles.key(catalog.name(game)).equals(Titles.key(name)))
                    .toArray();
        }
        if (named.length == 0 && partly.length != 1) {
            throw notFound(name, partly, catalog);
        }
        for (int game : named.length == 0 ? partly : named) {
            if (catalog.index().tagsOf(game).length > 0) {
                return new Likeness(
                        catalog,
                        game,
                        Arrays.stream(named).filter(other -> other != game).toArray());
            }
        }
        throw new BadInputException("\"" + name + "\" has no tags, so there is no telling what is like it.");
    }

    /** A game's name and its place in the list, as in "Prey #12", which means that game even if another has its name. */
    public static String reference(Catalog catalog, int game) {
        return catalog.name(game) + " #" + (game + 1);
    }

    /** If the name that was asked for fits other games too, a sentence on how to ask for those. */
    public Optional<String> doubt() {
        List<String> others = Arrays.stream(namesakes)
                .limit(NAMES_OFFERED)
                .mapToObj(other -> "\"" + reference(catalog, other) + "\" ("
                        + String.join(
                                ", ", catalog.tagsOf(other).stream().limit(3).toList()) + ")")
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of("More than one game is called " + name() + ". For another, ask for "
                        + String.join(" or ", others) + ".");
    }

    /** The name of the game that the others are compared with. */
    public String name() {
        return catalog.name(game);
    }

    /** Why another game is like this one: the tags that they share, rarest first. */
    public List<String> shared(int other) {
        return Arrays.stream(catalog.index().tagsOf(other))
                .filter(tag -> weights[tag] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(tag -> -weights[tag]))
                .map(tag -> catalog.vocabulary().tag(tag).label())
                .toList();
    }

    /** The matches that share a tag with the game, without the game itself. */
    Matches among(Matches matches) {
        RoaringBitmap sharing = new RoaringBitmap();
        for (int tag : catalog.index().tagsOf(game)) {
            sharing.or(catalog.index().gamesWith(tag));
        }
        sharing.remove(game);
        return matches.among(sharing);
    }

    /** The games, most alike first. Of two that share as much, the one with fewer other tags comes first. */
    int[] rank(int[] games) {
        long[] order = new long[games.length];
        for (int i = 0; i < games.length; i++) {
            int[] tags = catalog.index().tagsOf(games[i]);
            long score = 0;
            for (int tag : tags) {
                score += Math.round(weights[tag] * 1000);
            }
            long rank = (Math.min(score, (1 << 23) - 1) << 8) | Math.max(0, 255 - tags.length);
            order[i] = (-rank << 32) | games[i];
        }
        Arrays.sort(order);
        return Arrays.stream(order).mapToInt(each -> (int) each).toArray();
    }

    private static NotFoundException notFound(String name, int[] partly, Catalog catalog) {
        List<String> names = new ArrayList<>();
        int count = partly.length == 0 ? catalog.size() : Math.min(partly.length, NAMES_OFFERED);
        for (int i = 0; i < count; i++) {
            names.add(catalog.name(partly.length == 0 ? i : partly[i]));
        }
        return new NotFoundException("There is no game called \"" + name + "\"."
                + (partly.length == 0
                        ? Spelling.didYouMean(name, names)
                        : " Did you mean \"" + String.join("\" or \"", names) + "\"?"));
    }
}
