package parlour.app;

import parlour.library.Library;
import parlour.library.Shelf;
import parlour.story.play.Resumed;

/** What a library story's games are saved under. */
final class SaveNames {
    private SaveNames() {}

    /** Its own name, unless it hides a bundled story, whose games must be there again when it has gone. */
    static String of(String name, boolean bundled) {
        return !bundled && Library.isBundled(Shelf.STORIES, name) ? name + "+own" : name;
    }

    /** Release 1.0 kept both stories' games under the one name, so a game there that wholly fits is carried on. */
    static boolean isInherited(Resumed underPlainName) {
        return underPlainName.lostMoves() == 0 && underPlainName.game().moves() > 0;
    }
}
