package parlour.cli.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.fill.Dictionary;
import parlour.fill.Question;
import parlour.fill.TypedWord;
import parlour.fill.english.Articles;
import parlour.fill.english.Sentences;
import parlour.text.TooLargeException;

/** Asks a player for words. When piped it talks on standard error, leaving standard output to the story. */
final class Interview {
    static final String INSTRUCTIONS = "Type ? to have a word explained, or ! to roll the die for one.";

    private final Console console;
    private final Dictionary dictionary;
    private final RandomGenerator random;

    Interview(Console console, Dictionary dictionary, RandomGenerator random) {
        this.console = console;
        this.dictionary = dictionary;
        this.random = random;
    }

    /** An answer to each question in turn. The list is short if the input ends first. */
    List<String> ask(List<Question> questions) {
        List<String> answers = new ArrayList<>();
        for (Question question : questions) {
            String prompt = "(" + (answers.size() + 1) + "/" + questions.size() + ") "
                    + Sentences.capitalised(question.prompt()) + ": ";
            Optional<String> answer = Optional.empty();
            while (answer.isEmpty()) {
                Optional<String> typed = console.askAside(prompt);
                if (typed.isEmpty()) {
                    return answers;
                }
                answer = understand(typed.get(), question, answers);
            }
            answers.add(answer.get());
        }
        return answers;
    }

    private Optional<String> understand(String typed, Question question, List<String> used) {
        String answer;
        try {
            answer = TypedWord.clean(typed);
        } catch (TooLargeException e) {
            tell(e.getMessage() + " Try a shorter one.");
            return Optional.empty();
        }
        if (answer.equals("!")) {
            Optional<String> rolled = question.suggest(dictionary, random, used);
            tell(rolled.map(word -> "The die says: " + word).orElse("The die knows no words like that. Make one up!"));
            return rolled;
        }
        if (answer.isEmpty() || answer.equals("?")) {
            tell((answer.isEmpty() ? "The story needs a word here. " : "") + explanation(question));
            return Optional.empty();
        }
        return Optional.of(answer);
    }

    private static String explanation(Question question) {
        String examples =
                question.examples().isEmpty() ? "" : " For example: " + String.join(", ", question.examples()) + ".";
        return question.category()
                .map(known -> known.hint() + examples)
                .orElse("Anything that could be " + Articles.before(question.prompt()) + " " + question.prompt()
                        + " will do.");
    }

    private void tell(String line) {
        if (console.isTerminal()) {
            console.say(Style.DIM.on("  " + line), 2);
        } else {
            console.notice(line);
        }
    }
}
