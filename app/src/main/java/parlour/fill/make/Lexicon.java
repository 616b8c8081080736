package parlour.fill.make;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What WordNet knows of a word out of context: what it can be, and how often it is each. Words are in lower case. */
final class Lexicon {
    /** A way to read a word. */
    enum Reading {
        NOUN,
        VERB,
        ADJECTIVE,
        ADVERB,
        NAME
    }

    private static final String FOLDER = "/net/sf/extjwnl/data/wordnet/wn31/";

    /** What a sense weighs if WordNet's sample of text never used it. Each use adds one. */
    private static final float UNSEEN_SENSE = 0.3f;

    // WordNet's numbers for the files that its nouns are sorted into.
    private static final int ARTEFACTS = 6;
    private static final int WORKS = 10;
    private static final int GROUPS = 14;
    private static final int PLACES = 15;
    private static final int NATURAL_OBJECTS = 17;
    private static final int PEOPLE = 18;
    private static final int TIMES = 28;

    private static final Pattern KIND_OF_PLACE = Pattern.compile(
            "\\b(?:(city|town|capital|port|village)|(country|republic|monarchy|kingdom|nation)|(region|area|county|district|part|state|province))\\b");

    private static final List<String> S_ENDINGS =
            List.of("s:", "ses:s", "xes:x", "zes:z", "ches:ch", "shes:sh", "oes:o", "ies:y", "men:man");
    private static final List<String> VERB_ENDINGS = List.of("ed:", "ed:e", "ied:y", "ing:", "ing:e");
    private static final List<String> DEGREE_ENDINGS = List.of("er:", "er:e", "est:", "est:e");

    private final Map<Reading, Map<String, Float>> weights = new EnumMap<>(Reading.class);
    private final Set<String> compounds = new HashSet<>();
    private final Map<String, String> kindsOfName = new HashMap<>();
    private final Map<String, String> irregularNouns = irregular("noun.exc");
    private final Map<String, String> irregularVerbs = irregular("verb.exc");
    private final Map<String, String> irregularAdjectives = irregular("adj.exc");

    Lexicon() {
        Map<String, String> names = capitalisedSenses();
        Map<String, Integer> ranks = new HashMap<>();
        // A line is "lemma%type:… synset rank uses".
        read("index.sense", line -> {
            int mark = line.indexOf('%');
            String lemma = line.substring(0, mark);
            int synset = line.indexOf(' ') + 1;
            String kind = line.charAt(mark + 1) == '1' ? names.get(line.substring(synset, synset + 8) + lemma) : null;
            if (kind != null && !kind.isEmpty()) {
                int rank = Integer.parseInt(line, synset + 9, line.lastIndexOf(' '), 10);
                if (ranks.merge(lemma, rank, Math::min) == rank) {
                    kindsOfName.put(lemma, kind);
                }
            }
            if (lemma.indexOf('_') < 0) {
                Reading reading = switch (line.charAt(mark + 1)) {
                    case '1' -> kind != null ? Reading.NAME : Reading.NOUN;
                    case '2' -> Reading.VERB;
                    case '4' -> Reading.ADVERB;
                    default -> Reading.ADJECTIVE;
                };
                int uses = Integer.parseInt(line, line.lastIndexOf(' ') + 1, line.length(), 10);
                weights.computeIfAbsent(reading, unused -> new HashMap<>())
                        .merge(lemma, uses + UNSEEN_SENSE, Float::sum);
            } else if (kind == null && line.charAt(mark + 1) == '1' && lemma.indexOf('_') == lemma.lastIndexOf('_')) {
                compounds.add(lemma);
            }
        });
    }

    /** How common a word is with a reading, just as it is spelt; 0 if it never has it. */
    double asBase(String word, Reading reading) {
        return weights.getOrDefault(reading, Map.of()).getOrDefault(word, 0f);
    }

    /** How common the word is that this is an inflection of: "mouse" for "mice"; 0 if there is none. */
    double asInflection(String word, Reading reading) {
        List<String> bases = new ArrayList<>();
        switch (reading) {
            case NOUN -> addBases(bases, word, irregularNouns, S_ENDINGS);
            case ADJECTIVE -> addBases(bases, word, irregularAdjectives, DEGREE_ENDINGS);
            case VERB -> addBases(bases, word, irregularVerbs, word.endsWith("s") ? S_ENDINGS : VERB_ENDINGS);
            default -> {}
        }
        return bases.stream().mapToDouble(base -> asBase(base, reading)).max().orElse(0);
    }

    /** How common a word is with a reading, inflected or not. */
    double weight(String word, Reading reading) {
        // WordNet counts all the forms of a word together, and any one inflection has only a part of them.
        return asBase(word, reading) + asInflection(word, reading) / (reading == Reading.ADJECTIVE ? 10 : 4);
    }

    /** How common a word is as anything but a name. */
    double asOrdinaryWord(String word) {
        return weight(word, Reading.NOUN)
                + weight(word, Reading.VERB)
                + weight(word, Reading.ADJECTIVE)
                + weight(word, Reading.ADVERB);
    }

    /** How common a word is in all. */
    double asAnything(String word) {
        return asOrdinaryWord(word) + asBase(word, Reading.NAME);
    }

    /** Whether two words make one common noun, as "tap water" does. */
    boolean isCompound(String first, String second) {
        return compounds.contains(first + "_" + second);
    }

    /** The id of the category that a name, with underscores for its spaces, most often has. */
    Optional<String> kindOfName(String name) {
        return Optional.ofNullable(kindsOfName.get(name));
    }

    private static void addBases(List<String> bases, String word, Map<String, String> irregular, List<String> endings) {
        String listed = irregular.get(word);
        if (listed != null) {
            // WordNet lists a word as its own base to say that it only looks inflected.
            if (!listed.equals(word)) {
                bases.add(listed);
            }
            return;
        }
        for (String ending : endings) {
            int colon = ending.indexOf(':');
            if (word.length() > colon + 1 && word.endsWith(ending.substring(0, colon)) && !word.endsWith("ss")) {
                bases.add(word.substring(0, word.length() - colon) + ending.substring(colon + 1));
            }
        }
    }

    /** The index is all in lower case; only the synsets show which nouns are names, and of what. */
    private static Map<String, String> capitalisedSenses() {
        Map<String, String> senses = new HashMap<>();
        // A line is "synset file n count word id word id …", after a licence whose lines start with spaces.
        read("data.noun", line -> {
            int count = line.startsWith(" ") ? 0 : Integer.parseInt(line, 14, 16, 16);
            for (int at = 17; count > 0; count--) {
                int end = line.indexOf(' ', at);
                if (Character.isUpperCase(line.charAt(at))) {
                    senses.put(
                            line.substring(0, 8) + line.substring(at, end).toLowerCase(Locale.ROOT),
                            Character.isLowerCase(line.charAt(at + 1)) ? kindOfSynset(line) : "");
                }
                at = end + 3;
            }
        });
        return senses;
    }

    /** Goes by the file that a sense was filed in, and for a place by the start of its definition. Empty for a genus. */
    private static String kindOfSynset(String line) {
        return switch (Integer.parseInt(line, 9, 11, 10)) {
            case PEOPLE -> "name";
            case PLACES -> {
                Matcher head = KIND_OF_PLACE.matcher(line).region(line.indexOf('|'), line.length());
                yield !head.find() || head.group(3) != null
                        ? "famous-place"
                        : head.group(1) != null ? "city" : "country";
            }
            case NATURAL_OBJECTS -> "famous-place";
            case ARTEFACTS, WORKS, GROUPS, TIMES -> "thing-name";
            default -> "";
        };
    }

    private static Map<String, String> irregular(String file) {
        Map<String, String> bases = new HashMap<>();
        read(file, line -> {
            String[] words = line.split(" ", -1);
            bases.put(words[0], words[1]);
        });
        return bases;
    }

    private static void read(String file, Consumer<String> eachLine) {
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(
                Objects.requireNonNull(Lexicon.class.getResourceAsStream(FOLDER + file), file),
                StandardCharsets.ISO_8859_1))) {
            lines.lines().forEach(eachLine);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
