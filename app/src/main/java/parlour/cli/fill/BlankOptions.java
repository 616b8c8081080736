package parlour.cli.fill;

import java.io.File;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.fill.Category;
import parlour.fill.ClozeHelp;
import parlour.fill.Template;
import parlour.fill.make.BlankedPassage;
import parlour.fill.make.ClozeGaps;
import parlour.fill.make.Passage;
import parlour.text.Language;
import parlour.text.NotFoundException;
import parlour.text.Plural;
import parlour.text.Spelling;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say which words of a plain text become blanks, and whether it becomes a game or a cloze. */
final class BlankOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec spec;

    @Option(
            names = "--blanks",
            paramLabel = "N",
            description = "How many words to ask for (default: one in ten, up to 20).")
    private @Nullable Integer count;

    @Option(
            names = "--categories",
            split = ",",
            paramLabel = "A,B",
            hideParamSyntax = true,
            description =
                    "Blank only these: noun, plural-noun, verb, verb-past, verb-ing, adjective, adverb, number, name.")
    private List<String> labels = new ArrayList<>();

    @Option(names = "--cloze", description = "Make an exercise: the passage in view, with gaps for its own words.")
    private boolean cloze;

    @Option(names = "--every", paramLabel = "N", description = "A cloze with a gap at every Nth word, in any language.")
    private @Nullable Integer interval;

    @Option(
            names = "--words",
            paramLabel = "LIST",
            description = "A cloze with gaps for these spelling words: between commas, or in a file.")
    private @Nullable String list;

    @Option(names = "--first-letters", description = "A cloze that gives the first letter of each missing word.")
    private boolean firstLetters;

    @Option(names = "--word-bank", description = "Add the words to choose from.")
    private boolean wordBank;

    /** Whether an option that picks words was given. */
    boolean picksWords() {
        return count != null || !labels.isEmpty() || interval != null || list != null;
    }

    boolean wantsCloze() {
        return cloze || firstLetters || interval != null || list != null;
    }

    boolean wantsWordBank() {
        return wordBank;
    }

    /** The help that these options add to a cloze's own. */
    ClozeHelp help(ClozeHelp own) {
        return new ClozeHelp(own.wordBank() || wordBank, own.firstLetters() || firstLetters);
    }

    /** Chooses the blanks of a text, with a notice if it is not English or has too few words to offer. */
    BlankedPassage draft(String text, boolean all, boolean asCloze, RandomGenerator random, Console console) {
        if (count != null && (all || count < 1)) {
            throw new ParameterException(
                    spec.commandLine(), all ? "Give --blanks or --all, not both." : "--blanks must be at least 1.");
        }
        boolean byKind = all || count != null || !labels.isEmpty();
        if (Collections.frequency(List.of(byKind, interval != null, list != null), true) > 1) {
            throw new ParameterException(
                    spec.commandLine(), "Choose the gaps in one way: by kind of word, with --every, or with --words.");
        }
        if (interval != null && interval < 2) {
            throw new ParameterException(spec.commandLine(), "--every must be at least 2.");
        }
        List<Category> named = labels.stream().map(this::category).toList();
        console.progress("Reading the text…");
        Passage passage = Passage.of(text);
        if (interval != null) {
            return ClozeGaps.everyNth(passage, interval);
        }
        if (list != null) {
            String words = new File(list).isFile() ? console.read(list, Template.MAX_BYTES) : spelt(list);
            BlankedPassage gaps = ClozeGaps.listed(passage, words);
            ClozeGaps.notFound(gaps, words).ifPresent(missing -> console.notice(missing.toString()));
            return gaps;
        }
        if (asCloze && passage.notice().isPresent()) {
            console.notice(Language.ENGLISH.say("maker.gaps-at-intervals", ClozeGaps.USUAL_INTERVAL)
                    + " Try --every or --words.");
            return ClozeGaps.everyNth(passage, ClozeGaps.USUAL_INTERVAL);
        }
        List<Category> categories = asCloze ? ClozeGaps.kindsOr(named) : named.isEmpty() ? Passage.CATEGORIES : named;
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

    /** A list that is typed out, and is not the mistyped name of a file. */
    private static String spelt(String list) {
        if (list.matches("(?i).*\\.(?:txt|csv)")) {
            throw new NotFoundException("Cannot read " + list + ": there is no such file.");
        }
        return list;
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
