package parlour.fill.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.Blank;
import parlour.fill.read.Mark.Confidence;

/** The notations that put a label between two signs. Some signs mean little else; others are common in prose. */
final class Brackets {
    /** A label may run on to the next line, and may hold a bracketed note, as "person in room (female)" does. */
    private static final String LABEL = "((?:[\\p{L}\\p{M}\\p{N}\\h_'’‘\"“”.,;/#&:+?!–—-]|(?<=[\\p{L} ])\\n(?=\\p{L})"
            + "|\\([^()\\n]{1,40}+\\)){1," + Labels.MAX_LENGTH + "}+)";

    private static final Pattern SIGNED_BRACES =
            Pattern.compile("[%$#]\\{" + LABEL + "}|\\{\\{" + LABEL + "}}|%[(<](\\w{1,40}+)[)>]s");
    private static final Pattern ANGLES = Pattern.compile("<<" + LABEL + ">>|<" + LABEL + ">");
    private static final Pattern SQUARES = Pattern.compile("\\[\\[" + LABEL + "]]|\\[" + LABEL + "](?!\\(http)");
    private static final Pattern ROUND = Pattern.compile("\\(\\(" + LABEL + "\\)\\)|\\(" + LABEL + "\\)");
    private static final Pattern STARS =
            Pattern.compile("\\*\\*(?!\\h)" + LABEL + "\\*\\*|\\*(?!\\h)" + LABEL + "(?<!\\h)\\*");

    /** Between a pair of signs a label may have several words, as "$girl's name$" has. */
    private static final String PAIRED = "(\\p{L}[\\p{L}\\p{M}\\w '’()-]{0,40}+)(?<! )";

    private static final String LONE = "(\\p{L}[\\p{L}\\p{M}\\w-]{0,40}+)";
    private static final Pattern SIGNS = Pattern.compile(
            "%(\\p{L}[\\w -]{0,40}+)%|#" + LONE + "#|%" + PAIRED + "%|#" + PAIRED + "#(?!\\p{L})"
                    + "|\\$" + PAIRED + "\\$(?=(?:s|es|ed|ing)?(?!\\p{L}))|\\$" + LONE + "\\$?"
                    + "|(?<![\\w.])(?:@" + PAIRED + "@(?!\\p{L})|[@%]" + LONE + "@?)"
                    + "|(?<![^\\s\"“(])(?:\\|(\\w[\\w -]{0,40}+)(?<! )\\||/(\\w[\\w -]{0,40}+)/|-(\\w[\\w ]{0,40}+)(?<! )-)(?![\\w/])");

    /** HTML, addresses, footnotes, an editor's notes, and the endings in "a(n)" and "cat(s)". */
    private static final Pattern NEVER_A_LABEL =
            Pattern.compile("(?i)/.*|.*/|[^\\p{L}]*+|https?:.*|!--.*|!doctype.*|sic"
                    + "|citation needed|[bipsux]|e?s|an|br|hr|em|strong|h[1-6]|div|span|ul|ol|li|html|pre");

    private static final Pattern DESCRIBES = Pattern.compile(
            "(?i)(?:an? |plural )?(?:something|someone|somebody|type of|kind of|name of|verb|noun|adjective|adverb|number)\\b.*");
    private static final Pattern OPENS_AN_ASIDE = Pattern.compile(
            "(?i)(?:for|in|on|at|by|with|without|after|before|from|as|about|especially|including|except|such|aka) .*");

    private Brackets() {}

    static List<Mark> signedBraces(TemplateSource source) {
        return find(SIGNED_BRACES, source, false);
    }

    static List<Mark> angles(TemplateSource source) {
        return find(ANGLES, source, false);
    }

    static List<Mark> squares(TemplateSource source) {
        return find(SQUARES, source, false);
    }

    static List<Mark> round(TemplateSource source) {
        return find(ROUND, source, true);
    }

    static List<Mark> stars(TemplateSource source) {
        return find(STARS, source, true);
    }

    static List<Mark> signs(TemplateSource source) {
        return find(SIGNS, source, true);
    }

    private static List<Mark> find(Pattern pattern, TemplateSource source, boolean commonInProse) {
        String text = source.text();
        List<Mark> marks = new ArrayList<>();
        boolean html = text.contains("</html>") || text.contains("</a>");
        for (Matcher found = pattern.matcher(text); found.find(); ) {
            String label = label(found);
            // A lone "a" is short for adjective, unless it is an HTML link or the first item of a list.
            if (label.matches("(?i)a|head|body") && (html || (commonInProse && label.length() == 1))) {
                continue;
            }
            if (!NEVER_A_LABEL.matcher(label).matches() && !isArticleEnding(text, found) && !isComparison(found)) {
                Confidence confidence =
                        commonInProse ? amongProse(label, source, found.start()) : alone(label, source, found.start());
                marks.add(new Mark(found.start(), found.end(), Blank.of(label), confidence));
            }
        }
        return marks;
    }

    /** What the one alternative that matched has captured. */
    private static String label(Matcher found) {
        for (int group = 1; group <= found.groupCount(); group++) {
            if (found.group(group) != null) {
                return TemplateHeader.oneLine(found.group(group));
            }
        }
        return "";
    }

    private static boolean isArticleEnding(String text, Matcher found) {
        return found.group().length() == 3
                && Character.toLowerCase(found.group().charAt(1)) == 'n'
                && text.regionMatches(true, found.start() - 1, "a", 0, 1);
    }

    /** In "x < y and y > z" the signs have space inside them and no label between. */
    private static boolean isComparison(Matcher found) {
        return found.group().startsWith("< ") && !Labels.isKnown(label(found));
    }

    /** Brackets that prose seldom has hold a blank, but one "[laughs]" does not make an interview a template. */
    private static Confidence alone(String label, TemplateSource source, int offset) {
        String text = source.text();
        if (label.length() > Labels.MAX_LENGTH) {
            return Confidence.DOUBTFUL;
        }
        boolean sure = text.charAt(offset) != '['
                || source.knows(label)
                || Labels.isTagged(label)
                || Labels.soundsLikeOne(label)
                || Labels.fillsAGap(text, offset);
        return sure ? Confidence.SURE : Confidence.LIKELY;
    }

    private static Confidence amongProse(String label, TemplateSource source, int offset) {
        String text = source.text();
        boolean capitals = text.charAt(offset) != '(' && label.chars().noneMatch(Character::isLowerCase);
        boolean describes = DESCRIBES.matcher(label).matches() || Labels.isTagged(label);
        if (!capitals && OPENS_AN_ASIDE.matcher(label).matches()) {
            return Confidence.DOUBTFUL;
        }
        if (source.knows(label)) {
            return describes || capitals || Labels.fillsAGap(text, offset) ? Confidence.SURE : Confidence.LIKELY;
        }
        if (label.length() > Labels.MAX_LENGTH) {
            return Confidence.DOUBTFUL;
        }
        if (capitals && describes) {
            return Confidence.SURE;
        }
        boolean remark = Labels.soundsLikeARemark(label)
                || label.matches("the (?!same|name).*")
                || Labels.wordsOf(label).size() > Labels.MAX_WORDS
                || label.endsWith("!")
                || label.endsWith("?");
        boolean likely = describes
                || (capitals && Labels.soundsLikeOne(label))
                || (!remark && (capitals || Labels.soundsLikeOne(label) || Labels.fillsAGap(text, offset)));
        return likely ? Confidence.LIKELY : Confidence.DOUBTFUL;
    }
}
