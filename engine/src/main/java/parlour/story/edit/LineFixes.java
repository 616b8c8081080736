package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.story.outline.InkNames;
import parlour.text.Message;
import parlour.text.Position;

/** Mends the slips that one line shows by itself: spaces in a name, a false arrow, and "THE END". */
final class LineFixes {
    private static final String WORD = "[\\p{L}\\p{M}\\p{N}_'’]++";
    private static final String WORDS = WORD + "(?:[ -]++" + WORD + "){1,8}";
    private static final Pattern SPACED_HEADER =
            Pattern.compile("(\\s*+==++\\s*+)(?!function\\b)(" + WORDS + "|" + WORD + ")[!?.]*+\\s*+=*+");
    private static final Pattern SPACED_DIVERT = Pattern.compile("(?<![\\\\-])->\\s*+(" + WORDS + ")[!?.]*+$");
    private static final Pattern FALSE_ARROW =
            Pattern.compile("(?<![\\\\=-])(=++>|- ++>|--++>)\\s*+(" + WORDS + "|" + WORD + ")$");

    private final Deck deck;

    LineFixes(Deck deck) {
        this.deck = deck;
    }

    Optional<Fix> at(FileLines file, int line) {
        String code = file.code(line);
        if (code.contains("==")) {
            Optional<Fix> header = header(file, line);
            if (header.isPresent()) {
                return header;
            }
        }
        return code.contains(">") && !code.contains("[[") ? arrow(file, line) : theEnd(file, line);
    }

    /** The diverts that spell the name as the header does are mended with it. */
    private Optional<Fix> header(FileLines file, int line) {
        Matcher header = SPACED_HEADER.matcher(file.code(line));
        if (!header.matches() || file.code(line).matches("\\s*=+\\s*[\\p{L}\\p{M}\\p{N}_]+\\s*=*")) {
            return Optional.empty();
        }
        String words = header.group(2);
        String name = InkNames.from(words, other -> deck.isTaken(other) && !other.equals(words.split("[ '’-]", -1)[0]));
        int start = file.start(line);
        String ink = CardWriter.header(name, NeededKnots.capitalised(words, name));
        List<Splice> splices = new ArrayList<>(List.of(new Splice(file.name, start, start + header.end(), ink)));
        for (FileLines other : deck.lines()) {
            for (int at = 1; at <= other.count(); at++) {
                Matcher divert = other.code(at).contains("->") ? SPACED_DIVERT.matcher(other.code(at)) : null;
                if (divert != null && divert.find() && divert.group(1).equalsIgnoreCase(words)) {
                    splices.add(new Splice(
                            other.name, other.start(at) + divert.start(1), other.start(at) + divert.end(), name));
                }
            }
        }
        return Optional.of(new Fix(
                new Position(file.name, line),
                Message.of("edit.spacedName"),
                Message.of("edit.callIt", name),
                splices));
    }

    private Optional<Fix> arrow(FileLines file, int line) {
        String code = file.code(line);
        Matcher arrow = FALSE_ARROW.matcher(code);
        if (arrow.find() && isMeantAsDivert(code.substring(0, arrow.start()), arrow.group(2))) {
            return Optional.of(
                    divert(file, line, arrow.start(), arrow.group(2), Message.of("edit.falseArrow", arrow.group(1))));
        }
        Matcher divert = SPACED_DIVERT.matcher(code);
        if (divert.find() && !hasSpacedHeader(divert.group(1))) {
            return Optional.of(divert(file, line, divert.start(), divert.group(1), Message.of("edit.spacedName")));
        }
        return Optional.empty();
    }

    /** In the middle of a sentence, "=> home" is a divert only if there is a home to go to. */
    private boolean isMeantAsDivert(String before, String words) {
        NeededKnots known = new NeededKnots(deck);
        known.nameFor(words);
        return before.isBlank()
                || before.strip().matches("[*+].*")
                || known.with(List.of()).isEmpty();
    }

    private boolean hasSpacedHeader(String words) {
        return deck.outline.scenes().stream().skip(1).anyMatch(scene -> {
            Matcher header = SPACED_HEADER.matcher(
                    deck.lines(scene.span().file()).code(scene.span().line()));
            return header.matches() && header.group(2).equalsIgnoreCase(words);
        });
    }

    /** Writes the rest of a line anew, as a divert. */
    private Fix divert(FileLines file, int line, int from, String words, Message message) {
        NeededKnots knots = new NeededKnots(deck);
        String ink = "-> " + knots.nameFor(words);
        Splice splice = new Splice(
                file.name,
                file.start(line) + from,
                file.start(line) + file.code(line).length(),
                ink);
        return new Fix(
                new Position(file.name, line), message, Message.of("edit.write", ink), knots.with(List.of(splice)));
    }

    /** The words are left alone where the story goes on after them, as it does to a real "-> END". */
    private Optional<Fix> theEnd(FileLines file, int line) {
        String code = file.code(line);
        if (code.length() > 40 || !NeededKnots.isEnd(code.strip())) {
            return Optional.empty();
        }
        int next = line + 1;
        while (next <= file.count() && file.code(next).isEmpty()) {
            next++;
        }
        int indent = code.length() - code.stripLeading().length();
        String after = next > file.count() ? "=" : file.code(next).strip();
        return after.startsWith("=") || (indent > 0 && after.matches("[*+].*"))
                ? Optional.of(divert(file, line, indent, "END", Message.of("edit.theEnd")))
                : Optional.empty();
    }
}
