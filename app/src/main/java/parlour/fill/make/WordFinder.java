package parlour.fill.make;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import parlour.fill.Category;
import parlour.fill.Template;

/** Finds the words of a text as a reader would count them ("didn't" and "well-known" are one each) and labels them. */
final class WordFinder {
    private static final Lexicon LEXICON = new Lexicon();

    /** What may touch a word without making it part of something longer, such as a file name or a formula. */
    private static final String FRAMING = ".,;:!?\"'()[]{}—–…*_$£€%";

    private static final double SMALL_WORDS_IN_SPANISH = 0.13;

    /** The article in "l'école" is no part of the word. */
    private static final Pattern ELISION = Pattern.compile("(?i)(?:[cdjlmnst]|qu|un|[dn]?[ae]ll)'(?=\\p{L}{2})");

    private static final Pattern NAME = Pattern.compile("\\p{Lu}\\p{Ll}+");

    private final String text;
    private final List<List<Token>> sentences;
    private final Map<String, Category> categories = new HashMap<>();
    private final boolean english;

    WordFinder(String text) {
        this.text = text;
        this.sentences = Tokeniser.sentences(text);
        this.english = Englishness.of(sentences.stream().flatMap(List::stream).toList(), LEXICON)
                .isEnglish();
    }

    /** The tag of the text's language, as far as Parlour can tell. */
    String language() {
        if (english) {
            return Template.ENGLISH;
        }
        List<Token> words =
                sentences.stream().flatMap(List::stream).filter(Token::isWord).toList();
        List<String> small =
                words.stream().map(Token::lower).filter(WordGroup.SPANISH::has).toList();
        return small.size() >= SMALL_WORDS_IN_SPANISH * words.size()
                        && Set.copyOf(small).size() > 1
                ? "es"
                : Template.UNKNOWN_LANGUAGE;
    }

    /** A word's tokens, and what can label them if their sentence is English. */
    record Occurrence(
            List<Token> tokens,
            int first,
            int last,
            @Nullable Labeller labeller) {
        /** The token whose label the word takes: "known" in "well-known", and "did" in "didn't". */
        int head() {
            return last > first && tokens.get(last).isClitic() ? last - 1 : last;
        }

        /** Whether it is one token, and no part of something longer. */
        boolean isPlain() {
            return first == last && standsClear(tokens, first);
        }
    }

    /** Every word, in order, with its label. */
    List<Word> words() {
        List<Word> words = new ArrayList<>();
        for (Occurrence found : occurrences()) {
            Labeller labeller = found.labeller();
            words.add(word(
                    found,
                    labeller == null ? guessFromShape(found.tokens().get(found.first())) : labeller.of(found.head())));
        }
        return NameKinds.of(text, withNamesFollowedThrough(words), LEXICON);
    }

    /** Where each word is. Nothing is labelled yet, since a label depends on how the whole text uses the word. */
    List<Occurrence> occurrences() {
        List<Occurrence> occurrences = new ArrayList<>();
        Tagger tagger = new Tagger(LEXICON);
        Usage usage = new Usage();
        for (List<Token> tokens : sentences) {
            Labeller labeller = null;
            if (english && !Englishness.of(tokens, LEXICON).isPlainlyForeign()) {
                TaggedSentence tagged = tagger.tag(tokens);
                usage.add(tagged);
                labeller = new Labeller(LEXICON, usage, tagged);
            }
            for (int first = 0; first < tokens.size(); ) {
                int last = endOfWord(tokens, first);
                if (tokens.get(first).isWord()) {
                    occurrences.add(new Occurrence(tokens, first, last, labeller));
                }
                first = last + 1;
            }
        }
        return occurrences;
    }

    private Word word(Occurrence found, Verdict verdict) {
        Token token = found.tokens().get(found.first());
        Matcher elided = ELISION.matcher(token.text());
        int start = token.start() + (!english && elided.lookingAt() ? elided.end() : 0);
        int end = found.tokens().get(found.last()).end();
        Category category = categories.computeIfAbsent(verdict.category(), Category::of);
        return new Word(start, end, text.substring(start, end), category, verdict.sure() && found.isPlain());
    }

    /** A possessive ending is left out of the word, so that "Tom's" can share a blank with "Tom". */
    private static int endOfWord(List<Token> tokens, int first) {
        int last = first;
        if (!tokens.get(first).isWord()) {
            return last;
        }
        while (touches(tokens, last)
                && tokens.get(last + 1).text().equals("-")
                && touches(tokens, last + 1)
                && tokens.get(last + 2).isWord()) {
            last += 2;
        }
        if (touches(tokens, last) && tokens.get(last + 1).isClitic()) {
            String host = tokens.get(last).lower();
            boolean possessive =
                    tokens.get(last + 1).lower().equals("'s") && !WordGroup.isGrammar(host) && !host.equals("let");
            return possessive ? last : last + 1;
        }
        return last;
    }

    private static boolean standsClear(List<Token> tokens, int at) {
        return isClearOn(tokens, at, -1) && isClearOn(tokens, at, 1);
    }

    private static boolean isClearOn(List<Token> tokens, int at, int side) {
        if (!touches(tokens, Math.min(at, at + side))) {
            return true;
        }
        Token neighbour = tokens.get(at + side);
        if (neighbour.isClitic() || neighbour.text().startsWith("--")) {
            return true;
        }
        boolean wordBeyond = touches(tokens, Math.min(at + side, at + 2 * side))
                && tokens.get(at + 2 * side).isWord();
        boolean joins = wordBeyond && "._:'".contains(neighbour.text());
        return FRAMING.indexOf(neighbour.text().charAt(0)) >= 0 && !joins;
    }

    private static boolean touches(List<Token> tokens, int left) {
        return left >= 0
                && left + 1 < tokens.size()
                && tokens.get(left).end() == tokens.get(left + 1).start();
    }

    private static Verdict guessFromShape(Token token) {
        return Verdict.doubtful(Character.isDigit(token.text().charAt(0)) ? "number" : "noun");
    }

    /**
     * A word is a name everywhere if it is surely one somewhere, or if it does things and keeps its capital in
     * mid-sentence, as a character called Mole does. A text that also has it in lower case leaves the matter open.
     */
    private List<Word> withNamesFollowedThrough(List<Word> words) {
        Set<String> spellings = new HashSet<>();
        Set<String> doers = new HashSet<>();
        for (int i = 0; i < words.size(); i++) {
            spellings.add(words.get(i).text());
            if (i > 0 && words.get(i).sure() && words.get(i).category().id().equals("verb-past")) {
                doers.add(words.get(i - 1).text());
            }
        }
        Set<String> names = new HashSet<>();
        for (Word word : words) {
            if (word.isName() && (word.sure() || (doers.contains(word.text()) && isInMidSentence(word)))) {
                String lower = word.text().toLowerCase(Locale.ROOT);
                if (NAME.matcher(word.text()).matches()
                        && !spellings.contains(lower)
                        && !WordGroup.ABBREVIATION.has(lower)
                        && !WordGroup.isGrammar(lower)) {
                    names.add(word.text());
                }
            }
        }
        Category name = Category.of("name");
        return words.stream()
                .map(word -> names.contains(word.text()) ? word.as(name, true) : word)
                .toList();
    }

    /** Whether a word comes straight after one in lower case, where a capital means something, and ends its phrase. */
    private boolean isInMidSentence(Word word) {
        return word.start() > 1
                && text.charAt(word.start() - 1) == ' '
                && Character.isLowerCase(text.charAt(word.start() - 2))
                && (word.end() + 1 >= text.length() || !Character.isUpperCase(text.charAt(word.end() + 1)));
    }
}
