package parlour.story.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Warns of lines that were surely meant as ink but are only text, such as a choice whose star a word processor has made
 * a bullet. Ink shows anything that it does not know to the player, so these compile, and nothing else would say why.
 */
final class Slips {
    private static final String NAME = "([\\p{L}\\p{M}\\p{N}_]++)";
    private static final String NEAR_TAG = "#\\h*+(ending(?=\\h++(?:win|lose)\\b)|input(?=\\h++\\w++\\h*+$))";

    /** Every slip but a false bullet has one of these, and most lines of prose have none. */
    private static final List<String> SIGNS = List.of("=", ">", "#", "à", "\uF0E0", "\uF0E8", ".ink", "else", "return");

    /** An invisible character before the sign that starts a line makes all of the line text. */
    private static final Pattern HIDDEN_SIGN = Pattern.compile(
            "[ \\t]*+([\u200B-\u200F\u2060\uFEFF\u00AD]++)[ \\t]*+(?:[*+~=]|VAR |CONST |LIST |INCLUDE )");

    private record Slip(Pattern pattern, Function<Matcher, Optional<Message>> warning) {}

    private final List<Slip> slips;

    /** @param places the names that the story can divert to */
    Slips(Set<String> places, Set<String> variables) {
        slips = List.of(
                slip("\\[\\[[^\\[\\]]++\\]\\]", Message.of("syntax.slip.link")),
                slip("^(?:[•◦▪‣·●∗＊\uF0B7]|\\d{1,2}[.)])\\h*+\\[[^\\]]++\\]", Message.of("syntax.slip.bullet")),
                slip("^-\\h*+\\[[^\\]]++\\]\\h*+->", Message.of("syntax.slip.dash")),
                // Word turns "-->" into a Wingdings arrow, which is "à" when saved as text.
                slip(
                        "(=>|-\\h++>|[\uF0E0\uF0E8]|(?<=^|\\]\\h)à)\\h*+" + NAME + "$",
                        found -> Optional.of(found.group(2))
                                .filter(places::contains)
                                .map(place -> Message.of("syntax.slip.arrow", place))),
                slip(
                        "^(?!VAR|CONST|LIST)(?i)(var|const|list)\\h++" + NAME + "\\h*+=",
                        Message.of("syntax.slip.declaration")),
                slip("^[Ii]nclude\\h++\\S+\\.ink$", Message.of("syntax.slip.include")),
                slip("^else\\h*+:$", Message.of("syntax.slip.else")),
                slip("^(?:return(?:\\h++" + NAME + ")?$|temp\\h++" + NAME + "\\h*+=)", Message.of("syntax.slip.logic")),
                slip(
                        "^" + NAME + "\\h*+[-+]?=\\h*+[^={\\s][^{]*+$",
                        found -> Optional.of(found.group(1))
                                .filter(variables::contains)
                                .map(name -> Message.of("syntax.slip.assignment", name))),
                slip(NEAR_TAG, found -> Optional.of(Message.of("syntax.slip.colon", found.group(1)))),
                slip("^[*+][^\\[]*+\\[[^\\]]*+\\][^#]*+#\\h*+key:", Message.of("syntax.slip.key")));
    }

    /** Looks through one file, whose comments have been taken out. */
    void find(String file, String text, Diagnostics findings) {
        int number = 0;
        for (String written : text.split("\n", -1)) {
            Position at = new Position(file, ++number);
            String line = written.strip();
            Matcher hidden = HIDDEN_SIGN.matcher(written);
            if (hidden.lookingAt()) {
                findings.warning(at, Unseen.named(written.charAt(hidden.start(1)), hidden.start(1) + 1));
            } else if (isSuspect(line)) {
                slips.stream()
                        .flatMap(
                                slip -> Optional.of(slip.pattern().matcher(line))
                                        .filter(Matcher::find)
                                        .flatMap(slip.warning())
                                        .stream())
                        .findFirst()
                        .ifPresent(warning -> findings.warning(at, warning));
            }
        }
    }

    /** In ink, glue that meets a tag before any words lasts for the rest of the turn. */
    static void findTagsAfterGlue(Script.Flow flow, Diagnostics findings) {
        Position[] glue = new Position[1];
        Trees.walk(flow.body(), node -> {
            if (node instanceof Node.Mark mark) {
                if (mark.kind() == Node.Mark.Kind.BEGIN_TAG && glue[0] != null) {
                    findings.warning(glue[0], Message.of("syntax.tagAfterGlue"));
                } else if (mark.kind() == Node.Mark.Kind.GLUE) {
                    glue[0] = mark.at();
                }
            } else if (!(node instanceof Node.Assign
                    || (node instanceof Node.Text text && text.text().isBlank()))) {
                glue[0] = null;
            }
        });
        flow.stitches().forEach(stitch -> findTagsAfterGlue(stitch, findings));
    }

    /** In a story with no choices at all, a numbered list was meant to be some. */
    static void findListedChoices(Script.Flow top, Diagnostics findings) {
        List<Node.Text> texts = new ArrayList<>();
        boolean[] chooses = new boolean[1];
        Stream.concat(Stream.of(top), top.stitches().stream())
                .forEach(flow -> Trees.walk(flow.body(), node -> {
                    chooses[0] |= node instanceof Node.Choice;
                    if (node instanceof Node.Text text
                            && !chooses[0]
                            && text.text().length() > 2
                            && text.text().charAt(0) <= '2') {
                        texts.add(text);
                    }
                }));
        for (int at = 1; at < texts.size() && !chooses[0]; at++) {
            Node.Text one = texts.get(at - 1);
            if (one.text().matches("1[.)] .*") && texts.get(at).text().matches("2[.)] .*")) {
                findings.warning(one.at(), Message.of("syntax.slip.list"));
                return;
            }
        }
    }

    private static boolean isSuspect(String line) {
        return line.indexOf('[', 1) > 0 || SIGNS.stream().anyMatch(line::contains);
    }

    private static Slip slip(String pattern, Message warning) {
        return slip(pattern, found -> Optional.of(warning));
    }

    private static Slip slip(String pattern, Function<Matcher, Optional<Message>> warning) {
        return new Slip(Pattern.compile(pattern), warning);
    }
}
