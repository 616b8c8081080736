package parlour.games;

import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.roaringbitmap.RoaringBitmap;

/** What tags such as Single-player and 4 Player Local say about whether some number of people can play. */
final class PlayerTags implements IntFunction<Fit> {
    private static final Pattern ALONE = Pattern.compile(
            "singleplayer|einzelspieler|unjugador|unjoueur|umjogador|giocatoresingolo|дляодногоигрока|单人");
    private static final Pattern SOLO = Pattern.compile("solo(/solitairegame|mode|game)?");
    private static final Pattern COUNTED =
            Pattern.compile("(?:local|upto)?(?:(\\d\\d?)(?:-|to))?(\\d\\d?)(\\+)?-?players?(?:local|coop|co-op|game)?");
    private static final Pattern TOGETHER = Pattern.compile(
            ".*(multiplayer|coop|splitscreen|pvp|mehrspieler|multijugador|multijoueur|koop|多人).*|mmo.*|versus|remoteplaytogether");

    private final RoaringBitmap fit = new RoaringBitmap();
    private final RoaringBitmap limited = new RoaringBitmap();
    private final RoaringBitmap open = new RoaringBitmap();
    private boolean any;

    PlayerTags(Catalog catalog, int players) {
        List<String> labels = catalog.vocabulary().labels();
        for (int tag = 0; tag < labels.size(); tag++) {
            String key = catalog.vocabulary().tag(tag).key();
            Matcher counted = COUNTED.matcher(Folding.plain(labels.get(tag))
                    .replace(" ", "")
                    .replace("_", "")
                    .replace('–', '-'));
            if (counted.matches()) {
                int most = Integer.parseInt(counted.group(2));
                boolean more = counted.group(3) != null;
                int least =
                        counted.group(1) != null ? Integer.parseInt(counted.group(1)) : more ? most : Math.min(2, most);
                // "4 Player Local" does not rule out playing alone.
                boolean silent = players < least && counted.group(1) == null && !more;
                note(catalog, tag, players >= least && (more || players <= most) ? fit : silent ? open : limited);
            } else if (ALONE.matcher(key).matches()) {
                note(catalog, tag, players == 1 ? fit : limited);
            } else if (players == 1 && SOLO.matcher(key).matches()) {
                note(catalog, tag, fit);
            } else if (TOGETHER.matcher(key).matches()) {
                note(catalog, tag, players == 2 ? fit : open);
            }
        }
    }

    /** Whether any tag says anything about players. */
    boolean sayAnything() {
        return any;
    }

    @Override
    public Fit apply(int game) {
        return fit.contains(game) ? Fit.YES : limited.contains(game) && !open.contains(game) ? Fit.NO : Fit.UNKNOWN;
    }

    private void note(Catalog catalog, int tag, RoaringBitmap games) {
        games.or(catalog.index().gamesWith(tag));
        any = true;
    }
}
