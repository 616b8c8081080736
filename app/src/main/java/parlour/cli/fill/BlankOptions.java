package parlour.cli.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.fill.Category;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.Passage;
import parlour.text.Plural;
import parlour.text.Spelling;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say which words of a plain text become blanks. */
final class BlankOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--blanks",
            paramLabel = "N",
            description = "How many words to ask for (default: one in ten, up to 20).")
    private @Nullable Integer count;

    @Option(names = "--all", description = "Blank every word that Parlour is sure of.")
    private boolean all;

    @Option(
            names = "--categories",
            split = ",",
            paramLabel = "A,B",
            hideParamSyntax = true,
            description =
                    "Blank only these: noun, plural-noun, verb, verb-past, verb-ing, adjective, adverb, number, name.")
    private List<String> labels = new ArrayList<>();

    /** Whether any of these options was given. */
    boolean given() {
        return count != null || all || !labels.isEmpty();
    }

    /** Chooses the blanks of a text, with a notice if it is not English or has too few words to offer. */
    BlankedPassage draft(String text, RandomGenerator random, Console console) {
        if (count != null && (all || count < 1)) {
            throw new ParameterException(
                    spec.commandLine(), all ? "Give --blanks or --all, not both." : "--blanks must be at least 1.");
        }
        List<Category> categories = labels.isEmpty()
                ? Passage.CATEGORIES
                : labels.stream().map(this::category).toList();
        console.progress("Reading the text…");
        Passage passage = Passage.of(text);
        BlankedPassage draft = all
                ? BlankedPassage.all(passage, categories)
                : BlankedPassage.choose(
                        passage, count == null ? BlankedPassage.usualCount(passage) : count, categories, random);
        int asked = draft.template("").questions().size();
        if (passage.notice().isPresent()) {
            console.notice(passage.notice().get() + " Click on them at /fill/make after parlour serve.");
        } else if (asked == 0) {
            console.notice("Parlour found no words to blank. Try a longer text"
                    + (labels.isEmpty() ? "." : " or other categories."));
        } else if (count != null && asked < count) {
            console.notice("Parlour is sure of only " + Plural.of(asked, "word") + " to blank in this text.");
        }
        return draft;
    }

    private Category category(String label) {
        List<String> ids = Passage.CATEGORIES.stream().map(Category::id).toList();
        return Category.forLabel(label)
                .or(() -> Category.forLabel(label.strip().replaceFirst("(?i)s$", "")))
                .filter(Passage.CATEGORIES::contains)
                .orElseThrow(() -> new ParameterException(
                        spec.commandLine(),
                        "Parlour cannot pick out \"" + label + "\"." + Spelling.didYouMean(label, ids) + " It knows "
                                + String.join(", ", ids) + "."));
    }
}
