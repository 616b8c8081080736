package parlour.story.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;
import parlour.text.Position;

/**
 * Warns of lines that were surely meant as ink but are only text, such as a choice whose star a word processor has made
 * a bullet. Ink shows anything that it does not know to the player, so these compile, and nothing else would say why.
 */
final class Slips {
    private static final String NAME = "([\\p{L}\\p{M}\\p{N}_]++)";
    private static final String NEAR_TAG = "#\\h*+(ending(?=\\h++(?:win|lose)\\b)|input(?=\\h++\\w++\\h*+$))";

    /** An invisible character before the sign that starts a line makes all of the line text. */
    private static final Pattern HIDDEN_SIGN =
            Pattern.compile("[\u200B-\u200F\u2060\uFEFF\u00AD]++[ \\t]*+(?:[*+~=]|VAR |CONST |LIST |INCLUDE )");

    /** A kind of slip. Its pattern is compiled and tried only for a line that has its sign, which few lines do. */
    private static final class Slip {
        private final Predicate<String> sign;
        private final String pattern;
        private final Function<Matcher, Optional<Message>> warning;
        private @Nullable Pattern compiled;

        Slip(Predicate<String> sign, String pattern, Function<Matcher, Optional<Message>> warning) {
            this.sign = sign;
            this.pattern = pattern;
            this.warning = warning;
        }

        Optional<Message> in(String line) {
            if (!sign.test(line)) {
                return Optional.empty();
            }
            compiled = compiled == null ? Pattern.compile(pattern) : compiled;
            Matcher matcher = compiled.matcher(line);
            return matcher.find() ? warning.apply(matcher) : Optional.empty();
        }
    }

    private final List<Slip> slips;

    private final Script script;
    private @Nullable Set<String> places;

    Slips(Script script) {
        this.script = script;
        Set<String> variables = script.variableNames();
        slips = List.of(
                slip(line -> line.contains("[["), "\\[\\[[^\\[\\]]++\\]\\]", Message.of("syntax.slip.link")),
                slip(
                        line -> line.indexOf('[') > 0 && "*+".indexOf(line.charAt(0)) < 0,
                        "^(?:[•◦▪‣·●∗＊\uF0B7]|\\d{1,2}[.)])\\h*+\\[[^\\]]++\\]",
                        Message.of("syntax.slip.bullet")),
                slip(
                        line -> line.startsWith("-") && line.contains("["),
                        "^-\\h*+\\[[^\\]]++\\]\\h*+->",
                        Message.of("syntax.slip.dash")),
                // Word turns "-->" into a Wingdings arrow, which is "à" when saved as text.
                slip(
                        Slips::hasOddArrow,
                        "(=>|-\\h++>|[\uF0E0\uF0E8]|(?<=^|\\]\\h)à)\\h*+" + NAME + "$",
                        found -> Optional.of(found.group(2))
                                .filter(this::isPlace)
                                .map(place -> Message.of("syntax.slip.arrow", place))),
                slip(
                        line -> line.contains("=") && "vclVCL".indexOf(line.charAt(0)) >= 0,
                        "^(?!VAR|CONST|LIST)(?i)(var|const|list)\\h++" + NAME + "\\h*+=",
                        Message.of("syntax.slip.declaration")),
                slip(line -> line.endsWith(".ink"), "^[Ii]nclude\\h++\\S+\\.ink$", Message.of("syntax.slip.include")),
                slip(line -> line.startsWith("else"), "^else\\h*+:$", Message.of("syntax.slip.else")),
                slip(
                        line -> line.startsWith("return") || line.startsWith("temp"),
                        "^(?:return(?:\\h++" + NAME + ")?$|temp\\h++" + NAME + "\\h*+=)",
                        Message.of("syntax.slip.logic")),
                slip(
                        line -> line.contains("=") && Cursor.isNamePart(line.charAt(0)),
                        "^" + NAME + "\\h*+[-+]?=\\h*+[^={\\s][^{]*+$",
                        found -> Optional.of(found.group(1))
                                .filter(variables::contains)
                                .map(name -> Message.of("syntax.slip.assignment", name))),
                slip(
                        line -> line.contains("#"),
                        NEAR_TAG,
                        found -> Optional.of(Message.of("syntax.slip.colon", found.group(1)))),
                slip(
                        line -> line.contains("key:"),
                        "^[*+][^\\[]*+\\[[^\\]]*+\\][^#]*+#\\h*+key:",
                        Message.of("syntax.slip.key")));
    }

    /** Looks through one file, whose comments have been taken out. */
    void find(String file, String text, Diagnostics diagnostics) {
        int number = 1;
        for (int start = 0, end; start < text.length(); start = end + 1, number++) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            Optional<Message> warning = in(text.substring(start, end));
            if (warning.isPresent()) {
                diagnostics.warning(new Position(file, number), warning.get());
            }
        }
    }

    private Optional<Message> in(String written) {
        String line = written.strip();
        if (line.isEmpty()) {
            return Optional.empty();
        } else if (Unseen.is(line.charAt(0)) && HIDDEN_SIGN.matcher(line).lookingAt()) {
            return Optional.of(Unseen.named(line.charAt(0), written.indexOf(line.charAt(0)) + 1));
        }
        for (Slip slip : slips) {
            Optional<Message> warning = slip.in(line);
            if (warning.isPresent()) {
                return warning;
            }
        }
        return Optional.empty();
    }

    private boolean isPlace(String name) {
        places = places == null ? script.places() : places;
        return places.contains(name);
    }

    private static boolean hasOddArrow(String line) {
        int head = line.lastIndexOf('>');
        return (head > 0 && line.charAt(head - 1) != '-')
                || line.contains("à")
                || line.contains("\uF0E0")
                || line.contains("\uF0E8");
    }

    private static Slip slip(Predicate<String> sign, String pattern, Message warning) {
        return slip(sign, pattern, found -> Optional.of(warning));
    }

    private static Slip slip(Predicate<String> sign, String pattern, Function<Matcher, Optional<Message>> warning) {
        return new Slip(sign, pattern, warning);
    }
}
