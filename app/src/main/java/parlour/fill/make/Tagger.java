package parlour.fill.make;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import opennlp.tools.ml.BeamSearch;
import opennlp.tools.ml.model.MaxentModel;
import opennlp.tools.postag.POSContextGenerator;
import opennlp.tools.postag.POSModel;
import parlour.fill.make.Lexicon.Reading;

/** OpenNLP's part-of-speech model, held to what the lexicon allows. One serves one thread; the model is shared. */
final class Tagger {
    /**
     * The model's own estimates, from 0 to 1, that a tag is right.
     *
     * @param whole from all that it can see
     * @param byPlace from the word's neighbours alone
     * @param byWord from the word and its spelling alone
     * @param byNext how well the tag that follows fits after this one, beside the best rival
     */
    record Confidence(double whole, double byPlace, double byWord, double byNext) {}

    private static final POSModel MODEL = load("/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin");
    private static final MaxentModel ODDS = MODEL.getArtifact("pos.model");
    private static final int BEAM = 3;

    /** An estimate that speaks neither for a tag nor against it. */
    private static final double EVEN = 0.5;

    private static final Map<String, Reading> READINGS = Map.of(
            "NOUN", Reading.NOUN,
            "VERB", Reading.VERB,
            "ADJ", Reading.ADJECTIVE,
            "ADV", Reading.ADVERB,
            "PROPN", Reading.NAME);

    private final POSContextGenerator contexts = MODEL.getFactory().getPOSContextGenerator();
    private final BeamSearch search = new BeamSearch(BEAM, ODDS);
    private final Lexicon lexicon;
    private final Map<String, Set<String>> ruledOut = new HashMap<>();

    Tagger(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    /** The lexicon's reading for the tag of a content word. It lists numbers as adjectives. */
    static Reading readingOf(String tag) {
        return READINGS.getOrDefault(tag, Reading.ADJECTIVE);
    }

    /** The model learnt "didn't" as one word with two tags, AUX+PART, so that is how it is shown one. */
    TaggedSentence tag(List<Token> tokens) {
        List<String> joined = new ArrayList<>();
        int[] wordOf = new int[tokens.size()];
        for (int i = 0; i < tokens.size(); i++) {
            Token token = tokens.get(i);
            boolean joins = i > 0 && token.isClitic() && tokens.get(i - 1).end() == token.start();
            joined.add((joins ? joined.remove(joined.size() - 1) : "") + token.text());
            wordOf[i] = joined.size() - 1;
        }
        String[] words = joined.toArray(String[]::new);
        String[] found = search.bestSequence(
                        words, new Object[0], contexts, (at, all, earlier, tag) -> isAllowed(words[at], tag))
                .getOutcomes()
                .toArray(String[]::new);
        String[] tags = new String[tokens.size()];
        Confidence[] confidences = new Confidence[tokens.size()];
        for (int i = 0; i < tags.length; i++) {
            String[] parts = found[wordOf[i]].split("\\+", -1);
            boolean clitic = i > 0 && wordOf[i] == wordOf[i - 1];
            tags[i] = !clitic ? parts[0] : parts.length > 1 ? parts[1] : "PART";
            confidences[i] = clitic ? confidences[i - 1] : confidence(words, found, wordOf[i]);
        }
        return new TaggedSentence(tokens, tags, confidences);
    }

    private Confidence confidence(String[] words, String[] tags, int at) {
        String[] context = contexts.getContext(at, words, tags, null);
        double[] whole = ODDS.eval(context);
        if (!READINGS.containsKey(head(tags[at]))) {
            double share = share(whole, words[at], tags[at]);
            return new Confidence(share, share, share, EVEN);
        }
        Map<Boolean, List<String>> ofTheWord = Stream.of(context)
                .collect(Collectors.partitioningBy(feature ->
                        feature.startsWith("w") || feature.startsWith("suf=") || feature.startsWith("pre=")));
        return new Confidence(
                share(whole, words[at], tags[at]),
                share(ODDS.eval(ofTheWord.getOrDefault(false, List.of()).toArray(String[]::new)), words[at], tags[at]),
                share(ODDS.eval(ofTheWord.getOrDefault(true, List.of()).toArray(String[]::new)), words[at], tags[at]),
                byNext(words, tags, at, whole));
    }

    private double byNext(String[] words, String[] tags, int at, double[] whole) {
        if (at + 1 == words.length) {
            return EVEN;
        }
        String[] otherwise = tags.clone();
        otherwise[at] = ODDS.getOutcome(IntStream.range(0, whole.length)
                .filter(tag -> !ODDS.getOutcome(tag).equals(tags[at]) && isAllowed(words[at], ODDS.getOutcome(tag)))
                .boxed()
                .max(Comparator.comparingDouble(tag -> whole[tag]))
                .orElseThrow());
        int next = ODDS.getIndex(tags[at + 1]);
        double fit = ODDS.eval(contexts.getContext(at + 1, words, tags, null))[next];
        return fit / (fit + ODDS.eval(contexts.getContext(at + 1, words, otherwise, null))[next]);
    }

    /** A tag's share of the odds of those that the word may have. */
    private double share(double[] odds, String word, String tag) {
        double its = 0;
        double all = 0;
        for (int i = 0; i < odds.length; i++) {
            all += isAllowed(word, ODDS.getOutcome(i)) ? odds[i] : 0;
            its += head(ODDS.getOutcome(i)).equals(head(tag)) && isAllowed(word, ODDS.getOutcome(i)) ? odds[i] : 0;
        }
        return its / all;
    }

    private boolean isAllowed(String word, String tag) {
        return (tag.indexOf('+') < 0 || word.indexOf('\'') > 0)
                && !ruledOut.computeIfAbsent(word, this::impossibleTags).contains(tag);
    }

    /** The model learnt from web pages and only guesses at "lava" or "postman", which the lexicon knows. */
    private Set<String> impossibleTags(String word) {
        // Any verb in -ing or -ed can also be a noun or an adjective, whatever the lexicon says.
        if (!word.equals(word.toLowerCase(Locale.ROOT))
                || word.length() <= 3
                || word.endsWith("ing")
                || word.endsWith("ed")
                || WordGroup.isGrammar(word)
                || lexicon.asOrdinaryWord(word) == 0) {
            return Set.of();
        }
        return READINGS.keySet().stream()
                .filter(tag -> !tag.equals("PROPN") && lexicon.weight(word, readingOf(tag)) == 0)
                .collect(Collectors.toSet());
    }

    private static String head(String tag) {
        return tag.indexOf('+') < 0 ? tag : tag.substring(0, tag.indexOf('+'));
    }

    private static POSModel load(String resource) {
        try (InputStream in = Objects.requireNonNull(Tagger.class.getResourceAsStream(resource), resource)) {
            return new POSModel(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
