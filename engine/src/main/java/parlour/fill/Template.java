package parlour.fill;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import parlour.fill.FilledStory.Piece;
import parlour.text.Message;
import parlour.text.TooLargeException;

/**
 * A story with blanks in it.
 *
 * @param title empty if it has none
 * @param answers the words that a made text had in place of its blanks, one for each question; otherwise empty
 * @param language a tag such as {@code es}, with no region
 * @param cloze present if it is an exercise in putting its own words back, rather than a game
 */
public record Template(
        String title,
        List<String> tags,
        List<Part> parts,
        List<String> answers,
        String language,
        Optional<ClozeHelp> cloze) {
    /** The language of a template that states none. */
    public static final String ENGLISH = "en";

    /** The language of a text that is not English, when nobody has said what it is. */
    public static final String UNKNOWN_LANGUAGE = "und";

    /** The largest template file or pasted text. */
    public static final int MAX_BYTES = 1 << 20;

    /** The most blanks in one template. */
    public static final int MAX_BLANKS = 10_000;

    public Template {
        tags = List.copyOf(tags);
        answers = List.copyOf(answers);
        parts = withTextJoined(parts, language);
        if (parts.stream().filter(Blank.class::isInstance).count() > MAX_BLANKS) {
            throw new TooLargeException(
                    Message.of("template.too-many-blanks", Message.of("template.typed"), MAX_BLANKS));
        }
    }

    /** A game in English with no answer key. */
    public Template(String title, List<String> tags, List<Part> parts) {
        this(title, tags, parts, List.of(), ENGLISH, Optional.empty());
    }

    /** The same story under another title. */
    public Template withTitle(String other) {
        return new Template(other, tags, parts, answers, language, cloze);
    }

    /** The same story, with these as its text's own words. */
    public Template withAnswers(List<String> others) {
        return new Template(title, tags, parts, others, language, cloze);
    }

    /** The same story, said to be in another language. */
    public Template inLanguage(String other) {
        return new Template(title, tags, parts, answers, other, cloze);
    }

    /** The same text as a cloze. */
    public Template asCloze(ClozeHelp help) {
        return new Template(title, tags, parts, answers, language, Optional.of(help));
    }

    /** Whether it is an exercise, whose answers a pupil should not see. */
    public boolean isCloze() {
        return cloze.isPresent();
    }

    /** Whether it keeps the words of an original text. */
    public boolean hasAnswers() {
        return !answers.isEmpty() && answers.size() == questions().size();
    }

    /** Every blank in order, repeats included. */
    public List<Blank> blanks() {
        return parts.stream()
                .filter(Blank.class::isInstance)
                .map(Blank.class::cast)
                .toList();
    }

    /** What a player is asked, in order: each plain blank, and each numbered one the first time it appears. */
    public List<Question> questions() {
        List<Question> questions = new ArrayList<>();
        Set<String> asked = new HashSet<>();
        for (Blank blank : blanks()) {
            if (blank.number().isEmpty() || asked.add(blank.sharedName())) {
                questions.add(new Question(questions.size(), blank));
            }
        }
        return List.copyOf(questions);
    }

    /** The answers, with each empty one drawn from the dictionary. One stays empty if its label has no word list. */
    public List<String> completed(List<String> words, Dictionary dictionary, RandomGenerator random) {
        Set<String> used = new HashSet<>(words);
        List<String> completed = new ArrayList<>();
        for (Question question : questions()) {
            String given = question.index() < words.size() ? words.get(question.index()) : "";
            String answer =
                    given.isEmpty() ? question.suggest(dictionary, random, used).orElse("") : given;
            used.add(answer);
            completed.add(answer);
        }
        return List.copyOf(completed);
    }

    /** The story that one answer to each question makes, with its endings, articles and capitals put right. */
    public FilledStory fill(List<String> words) {
        return new FilledStory(title, Grammar.correct(fillLiterally(words).pieces()));
    }

    /** The story with its blanks empty, and "a/an" wherever the article depends on one. */
    public FilledStory unfilled() {
        return fill(Collections.nCopies(questions().size(), ""));
    }

    /** The story with each answer put in exactly as it was given. */
    public FilledStory fillLiterally(List<String> words) {
        List<Piece> pieces = new ArrayList<>();
        Map<String, Integer> shared = new HashMap<>();
        int asked = 0;
        for (Part part : parts) {
            if (part instanceof Part.Text text) {
                pieces.add(new Piece.Text(text.text()));
            } else if (part instanceof Blank blank) {
                Integer earlier = blank.number().isEmpty() ? null : shared.putIfAbsent(blank.sharedName(), asked);
                int question = earlier == null ? asked++ : earlier;
                pieces.add(new Piece.Word(question < words.size() ? words.get(question) : "", blank, question));
            }
        }
        if (asked != words.size()) {
            throw new IllegalArgumentException(words.size() + " answers to " + asked + " questions");
        }
        return new FilledStory(title, pieces);
    }

    private static List<Part> withTextJoined(List<Part> parts, String language) {
        List<Part> joined = new ArrayList<>();
        StringBuilder run = new StringBuilder();
        for (Part part : parts) {
            if (part instanceof Part.Text text) {
                run.append(text.text());
            } else if (part instanceof Blank blank) {
                moveText(run, joined);
                joined.add(blank.inLanguage(language));
            }
        }
        moveText(run, joined);
        return List.copyOf(joined);
    }

    private static void moveText(StringBuilder run, List<Part> parts) {
        if (!run.isEmpty()) {
            parts.add(new Part.Text(run.toString()));
            run.setLength(0);
        }
    }
}
