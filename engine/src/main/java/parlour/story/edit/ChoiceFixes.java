package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.story.outline.SceneOutline;
import parlour.text.Message;
import parlour.text.Position;

/** Makes choices of what a scene offers in some other way: as Twine's links, or as a numbered list. */
final class ChoiceFixes {
    private static final Pattern LINK = Pattern.compile("\\[\\[([^\\[\\]]++)\\]\\]");
    private static final Pattern LISTED = Pattern.compile("\\s*+(?:\\d{1,2}[.):]|[A-Da-d]\\)|[•◦▪‣·●])\\s*+(\\D.*)");
    private static final Pattern LED = Pattern.compile("(.*?)\\s*+(?:\\\\?-++>|=\\\\?>)\\s*+(.++)");

    private final Deck deck;
    private final FileLines file;
    private final int first;
    private final int last;

    /** The line of a plain "-> END" that closes the scene, which choices must replace; or else 0. */
    private final int stop;

    ChoiceFixes(Deck deck, SceneOutline scene) {
        this.deck = deck;
        this.file = deck.lines(scene.span().file());
        this.first = scene.name().isEmpty() ? 1 : scene.span().line() + 1;
        this.last = file.lastCode(first, file.lastLineOfScene(scene.span()));
        boolean stops = last >= first
                && scene.choices().isEmpty()
                && file.code(last).strip().equals("-> END");
        this.stop = stops ? last : 0;
    }

    Optional<Fix> find() {
        return links().or(this::list);
    }

    /** A link in a sentence leaves its words there, and every choice goes to the end of the scene. */
    private Optional<Fix> links() {
        NeededKnots knots = new NeededKnots(deck);
        List<Splice> splices = new ArrayList<>();
        List<String> choices = new ArrayList<>();
        int lastKept = first - 1;
        int found = 0;
        for (int line = first; line <= last; line++) {
            String code = file.code(line);
            boolean onlyLinks =
                    code.contains("[[") && LINK.matcher(code).replaceAll("").matches("[\\s*+|/,-]*");
            for (Matcher link = LINK.matcher(code); code.contains("[[") && link.find(); ) {
                String[] parts = parts(link.group(1));
                found = found == 0 ? line : found;
                choices.add("+ [" + parts[0] + "] -> " + knots.nameFor(parts[1].replace("\\", "")));
                if (!onlyLinks) {
                    splices.add(new Splice(
                            file.name, file.start(line) + link.start(), file.start(line) + link.end(), parts[0]));
                }
            }
            if (onlyLinks || line == stop) {
                splices.add(removing(line));
            } else if (!code.isEmpty()) {
                lastKept = line;
            }
        }
        if (found == 0) {
            return Optional.empty();
        }
        String ink = String.join("\n", choices);
        splices.add(
                lastKept < 1
                        ? Splice.inserting(file.name, file.start(1), ink)
                        : Splice.inserting(file.name, file.end(lastKept), "\n" + ink));
        return Optional.of(new Fix(
                new Position(file.name, found),
                Message.of("edit.twineLink"),
                Message.of("edit.makeChoices", choices.size()),
                knots.with(splices)));
    }

    /** The words and the target of a link, in any of Twine's forms. */
    private static String[] parts(String link) {
        String[] forward = link.split("\\\\?(->|\\|)", 2);
        String[] backward = link.split("\\\\?<-", 2);
        return forward.length == 2
                ? new String[] {forward[0].strip(), forward[1]}
                : new String[] {backward[backward.length - 1].strip(), backward[0]};
    }

    /** Takes out a line's ink with the line break before it. A comment on it joins the line above. */
    private Splice removing(int line) {
        return new Splice(
                file.name,
                line == 1 ? file.start(1) : file.end(line - 1),
                file.start(line) + file.code(line).length(),
                "");
    }

    /** Two or more numbered lines are choices if nothing in the scene comes after them. */
    private Optional<Fix> list() {
        NeededKnots knots = new NeededKnots(deck);
        List<Splice> splices = new ArrayList<>();
        int top = 0;
        for (int line = stop > 0 ? last - 1 : last; line >= first; line--) {
            if (LISTED.matcher(file.code(line)).matches()) {
                top = line;
            } else if (!file.code(line).isEmpty()) {
                break;
            }
        }
        for (int line = top; top > 0 && line <= last; line++) {
            Matcher item = LISTED.matcher(file.code(line));
            if (item.matches()) {
                Matcher led = LED.matcher(item.group(1));
                String words = (led.matches() ? led.group(1) : item.group(1)).replaceFirst("^\\[(.*)\\]$", "$1");
                String target = knots.nameFor(
                        (led.matches() ? led.group(2) : words).replace("\\", "").replaceFirst("[.!]$", ""));
                String ink = "+ [" + words.replaceAll("(?<!\\\\)([\\[\\]])", "\\\\$1") + "] -> " + target;
                splices.add(new Splice(file.name, file.start(line), file.start(line) + item.end(), ink));
            }
        }
        int choices = splices.size();
        if (choices < 2) {
            return Optional.empty();
        } else if (stop > 0) {
            splices.add(removing(stop));
        }
        return Optional.of(new Fix(
                new Position(file.name, top),
                Message.of("edit.numberedLines"),
                Message.of("edit.makeChoices", choices),
                knots.with(splices)));
    }
}
