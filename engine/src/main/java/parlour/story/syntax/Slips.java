package parlour.story.syntax;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    private record Slip(Pattern pattern, Function<Matcher, Optional<String>> warning) {}

    private final List<Slip> slips;

    /** @param places the names that the story can divert to */
    Slips(Set<String> places, Set<String> variables) {
        slips = List.of(
                slip(
                        "^(?:[•◦▪‣·●∗＊\uF0B7]|\\d{1,2}[.)])\\h*+\\[[^\\]]++\\]",
                        "a choice starts with \"*\" or \"+\", so this line is only text."),
                slip(
                        "^-\\h*+\\[[^\\]]++\\]\\h*+->",
                        "a choice starts with \"*\" or \"+\". A dash brings choices back together, so this is not one."),
                // Word turns "-->" into a Wingdings arrow, which is "à" when saved as text.
                slip(
                        "(=>|-\\h++>|[\uF0E0\uF0E8]|(?<=^|\\]\\h)à)\\h*+" + NAME + "$",
                        found -> Optional.of(found.group(2))
                                .filter(places::contains)
                                .map(place -> "this arrow is only text. To go there, write \"-> " + place + "\".")),
                slip(
                        "^(?!VAR|CONST|LIST)(?i)(var|const|list)\\h++" + NAME + "\\h*+=",
                        "this line is only text. To make a variable, start it with VAR, CONST or LIST in capitals."),
                slip(
                        "^[Ii]nclude\\h++\\S+\\.ink$",
                        "this line is only text. To use another file, write INCLUDE in capitals."),
                slip(
                        "^else\\h*+:$",
                        "this line is only text. To start another branch, write \"- else:\" with its dash."),
                slip(
                        "^(?:return(?:\\h++" + NAME + ")?$|temp\\h++" + NAME + "\\h*+=)",
                        "this line is only text. A line of logic starts with \"~\"."),
                slip(
                        "^" + NAME + "\\h*+[-+]?=\\h*+[^={\\s][^{]*+$",
                        found -> Optional.of(found.group(1))
                                .filter(variables::contains)
                                .map(name -> "this line is only text. To change " + name + ", start it with \"~\".")),
                slip(NEAR_TAG, found -> Optional.of("this tag needs a colon, as in \"# " + found.group(1) + ": …\".")),
                slip(
                        "^[*+][^\\[]*+\\[[^\\]]*+\\][^#]*+#\\h*+key:",
                        "a key works only inside the choice's brackets, as in \"[Left # key: l]\"."));
    }

    /** Looks through one file, whose comments have been taken out. */
    void find(String file, String text, Diagnostics findings) {
        int number = 0;
        for (String written : text.split("\n", -1)) {
            Position at = new Position(file, ++number);
            String line = written.strip();
            if (isSuspect(line)) {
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

    private static boolean isSuspect(String line) {
        return line.indexOf('[') > 0 || SIGNS.stream().anyMatch(line::contains);
    }

    private static Slip slip(String pattern, String warning) {
        return slip(pattern, found -> Optional.of(warning));
    }

    private static Slip slip(String pattern, Function<Matcher, Optional<String>> warning) {
        return new Slip(Pattern.compile(pattern), warning);
    }
}
