package parlour.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.fill.FilledStory.Piece;
import parlour.fill.english.Articles;
import parlour.fill.english.Sentences;

/** Makes players' words and the author's agree: endings, articles and capitals. */
final class Grammar {
    private static final int LOOK_BACK = 32;

    private static final Pattern ARTICLE = Pattern.compile(
            "(?<![\\p{L}\\p{N}/.&-])(?<!\\p{L}['’])(a ?/ ?an|an ?/ ?a|a ?\\(an?\\)|a ?\\(n\\)|a\\[n]|a/n|an|a)"
                    + "[\\s\\u00A0]++[\"'“‘(*_]*+\\z",
            Pattern.CASE_INSENSITIVE);

    /** After these a capital A is a name, as in "Plan A", and not an article. */
    private static final Pattern LETTERED = Pattern.compile(
            "(?i:plan|vitamin|grade|class|type|letter|team|option|exhibit|group|an|the|section|part|row) \\z");

    /** Any word that follows one of these is a name: "Captain Leek". */
    private static final Pattern TITLE = Pattern.compile(
            "\\b(?:(?:Mrs?|Ms|Dr)\\.?|Miss|Doctor|Professor|Captain|Sir|Lady|Lord|King|Queen|Prince|Princess|Aunt|Uncle) \\z");

    private static final Pattern LINE_START = Pattern.compile("(?<=[^\\n]\\n)\\p{L}");

    private Grammar() {}

    static List<Piece> correct(List<Piece> literal) {
        List<Piece> pieces = new ArrayList<>(literal);
        StringBuilder before = new StringBuilder();
        boolean verse = startsEveryLineWithACapital(literal);
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i) instanceof Piece.Word word) {
                String text = word.blank().inflect(word.text());
                String after = i + 1 < pieces.size() ? pieces.get(i + 1).text() : "";
                boolean english = word.blank().isEnglish();
                if (english && i > 0 && pieces.get(i - 1) instanceof Piece.Text previous) {
                    Optional<Blank> earlier = i > 1 && pieces.get(i - 2) instanceof Piece.Word last
                            ? Optional.of(last.blank())
                            : Optional.empty();
                    Determiners.Joined joined = Determiners.join(earlier, previous.text(), word.blank(), text);
                    text = joined.answer();
                    String agreed = withArticleFor(text, joined.lead(), i > 1);
                    before.setLength(before.length() - previous.text().length());
                    before.append(agreed);
                    pieces.set(i - 1, new Piece.Text(agreed));
                }
                String lead = before.substring(Math.max(0, before.length() - LOOK_BACK));
                if (Sentences.startsAfter(before, text + after)
                        || (verse && lead.endsWith("\n"))
                        || (english
                                && TITLE.matcher(lead).find()
                                && !word.blank().prompt().contains("verb"))) {
                    text = Sentences.capitalised(text);
                }
                pieces.set(i, new Piece.Word(text, word.blank(), word.question()));
            }
            before.append(pieces.get(i).text());
        }
        return pieces;
    }

    private static boolean startsEveryLineWithACapital(List<Piece> pieces) {
        List<Integer> firstLetters = pieces.stream()
                .filter(Piece.Text.class::isInstance)
                .flatMap(piece -> LINE_START.matcher(piece.text()).results())
                .map(start -> start.group().codePointAt(0))
                .toList();
        return firstLetters.size() > 1 && firstLetters.stream().allMatch(Character::isUpperCase);
    }

    private static String withArticleFor(String word, String text, boolean followsBlank) {
        int from = Math.max(0, text.length() - LOOK_BACK);
        Matcher article = ARTICLE.matcher(text).useTransparentBounds(true).region(from, text.length());
        if (!article.find() || (followsBlank && article.start() == 0)) {
            return text;
        }
        String written = article.group(1);
        if (written.equals("A")
                && LETTERED.matcher(text).region(from, article.start()).find()) {
            return text;
        }
        if (Determiners.opens(word)) {
            return text.substring(0, article.start())
                    + text.substring(article.end(1)).stripLeading();
        }
        String agreed = word.isEmpty() ? "a/an" : Articles.before(word);
        if (written.startsWith("A")) {
            agreed = written.contains("N") ? agreed.toUpperCase(Locale.ROOT) : Sentences.capitalised(agreed);
        }
        return text.substring(0, article.start()) + agreed + text.substring(article.end(1));
    }
}
