package parlour.twine.ink;

import java.util.IdentityHashMap;
import java.util.List;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;

/**
 * Tells a link in mid-sentence, whose words stay in the text, from one on a line of nothing but links. Such a line is a
 * menu, and the choices take its place, bullets and all.
 */
final class LinkLines {
    private static final int WORDS = 1;
    private static final int LINK = 2;

    /** What may share a line with each construct. */
    private final IdentityHashMap<Construct, Integer> company = new IdentityHashMap<>();

    LinkLines(List<Construct> page) {
        scan(page, 0, true);
        scan(page, 0, false);
    }

    /** Whether a link's label or some punctuation belongs to a menu. */
    boolean isMenu(Construct construct) {
        return company.getOrDefault(construct, WORDS) == LINK;
    }

    /** Goes through content one way, and gives what the line holds by its far end. */
    private int scan(List<Construct> content, int atStart, boolean forwards) {
        int line = atStart;
        for (int i = 0; i < content.size(); i++) {
            Construct construct = content.get(forwards ? i : content.size() - 1 - i);
            line = past(construct, line, forwards);
            company.merge(construct, line, (before, after) -> before | after);
        }
        return line;
    }

    private int past(Construct construct, int line, boolean forwards) {
        if (construct instanceof LineEnd) {
            return 0;
        } else if (construct instanceof Words words) {
            return line | (words.text().codePoints().anyMatch(Character::isLetterOrDigit) ? WORDS : 0);
        } else if (construct instanceof Print) {
            return line | WORDS;
        } else if (construct instanceof Link link) {
            scan(link.action(), 0, forwards);
            return line | LINK;
        } else if (construct instanceof Conditional conditional) {
            int after = conditional.hasElse() ? 0 : line;
            for (List<Construct> branch : conditional.parts()) {
                after |= scan(branch, line, forwards);
            }
            return after;
        } else if (construct instanceof Revision
                || Constructs.wrapped(construct).isEmpty()) {
            construct.parts().forEach(part -> scan(part, 0, forwards));
            return line;
        }
        return scan(Constructs.wrapped(construct), line, forwards);
    }
}
