package parlour.fill.make;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import opennlp.tools.postag.POSModel;
import opennlp.tools.postag.POSTagFormat;
import opennlp.tools.postag.POSTaggerME;
import parlour.fill.make.Lexicon.Reading;

/** OpenNLP's part-of-speech tagger. One serves one thread; the model behind it is loaded once and shared. */
final class Tagger {
    private static final POSModel MODEL = load("/opennlp-en-ud-ewt-pos-1.3-2.5.4.bin");

    private static final Map<Reading, String> CONTENT_TAGS = Map.of(
            Reading.NOUN,
            "NOUN",
            Reading.VERB,
            "VERB",
            Reading.ADJECTIVE,
            "ADJ",
            Reading.ADVERB,
            "ADV",
            Reading.NAME,
            "PROPN");
    private static final double UNSURE = 0.8;
    private static final double CONFIDENCE_OF_A_CORRECTION = 0.4;

    private final POSTaggerME tagger = new POSTaggerME(MODEL, POSTagFormat.UD);
    private final Lexicon lexicon;

    Tagger(Lexicon lexicon) {
        this.lexicon = lexicon;
    }

    TaggedSentence tag(List<Token> tokens) {
        String[] tags = tagger.tag(tokens.stream().map(Token::text).toArray(String[]::new));
        double[] confidences = tagger.probs();
        // The tagger learnt from web pages and only guesses at "lava" or "postman", which the lexicon knows.
        for (int i = 0; i < tags.length; i++) {
            if (confidences[i] < UNSURE && CONTENT_TAGS.containsValue(tags[i]) && isPlainWord(tokens.get(i))) {
                String tag = lexicon.onlyReading(tokens.get(i).lower())
                        .map(CONTENT_TAGS::get)
                        .orElse(tags[i]);
                confidences[i] = tag.equals(tags[i]) ? confidences[i] : CONFIDENCE_OF_A_CORRECTION;
                tags[i] = tag;
            }
        }
        return new TaggedSentence(tokens, tags, confidences);
    }

    /** Any verb in -ing can also be a noun or an adjective, whatever the lexicon says. */
    private static boolean isPlainWord(Token token) {
        return !token.isCapitalised()
                && token.text().length() > 3
                && !token.lower().endsWith("ing");
    }

    private static POSModel load(String resource) {
        try (InputStream in = Objects.requireNonNull(Tagger.class.getResourceAsStream(resource), resource)) {
            return new POSModel(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
