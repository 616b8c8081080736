package parlour.fill.print;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.fill.ClozeHelp;
import parlour.fill.Dictionary;
import parlour.fill.Template;
import parlour.fill.cloze.Cloze;
import parlour.fill.cloze.ClozeLevel;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.Message;

/**
 * One pupil's worksheet, before it is laid out as a PDF or as a page to print.
 *
 * @param bank its words to choose from, in their order on the sheet; none if it has no word bank
 * @param level which version of a cloze it is, if not simply the one that was set
 * @param language of its instructions
 */
public record Worksheet(Template template, List<String> bank, Optional<ClozeLevel> level, Language language) {
    /** The worksheets for a template: one for a game, and one at each level for a cloze. */
    public static List<Worksheet> of(
            Template template, PrintOptions options, Dictionary dictionary, RandomGenerator random) {
        if (template.blanks().isEmpty()) {
            throw new BadInputException(Message.of("paper.needs-blanks"));
        }
        Language language = Language.find(template.language())
                .filter(own -> !own.equals(Language.ENGLISH))
                .orElse(options.reader());
        if (!template.isCloze()) {
            List<String> words = !options.wordBank()
                    ? List.of()
                    : template.hasAnswers() ? template.answers() : template.completed(List.of(), dictionary, random);
            return List.of(new Worksheet(template, shuffled(words, random), Optional.empty(), language));
        }
        ClozeHelp help = Cloze.of(template).help();
        Cloze set =
                Cloze.of(template.asCloze(new ClozeHelp(help.wordBank() || options.wordBank(), help.firstLetters())));
        boolean levelled = !options.levels().equals(List.of(ClozeLevel.STANDARD));
        return options.levels().stream()
                .map(level -> {
                    Cloze cloze = level.of(set);
                    List<String> bank = shuffled(cloze.help().wordBank() ? cloze.answers() : List.of(), random);
                    return new Worksheet(
                            cloze.template(), bank, Optional.of(level).filter(unused -> levelled), language);
                })
                .toList();
    }

    /** Its title, or a stand-in. */
    public String title() {
        return template.title().isBlank()
                ? language.say(template.isCloze() ? "cloze.untitled" : "paper.untitled")
                : template.title();
    }

    /** The title of its answer key. */
    public String keyTitle() {
        String key =
                template.title().isBlank() ? language.say("paper.key") : language.say("paper.key-to", template.title());
        return level.map(version -> language.say("paper.at-level", key, version.title(), dots()))
                .orElse(key);
    }

    /** Tells the teacher a cloze's level, without telling a pupil that theirs is the easy one. */
    public String dots() {
        return level.map(version -> switch (version) {
                    case EASIER -> "•";
                    case STANDARD -> "••";
                    case HARDER -> "•••";
                })
                .orElse("");
    }

    /** What the pupil is to do. */
    public String instructions() {
        if (template.isCloze()) {
            return language.say(bank.isEmpty() ? "cloze.how-on-paper" : "cloze.how-on-paper-with-bank");
        }
        return language.say("paper.ask");
    }

    /** Never in the order of the blanks, which would give the answers away. */
    private static List<String> shuffled(List<String> words, RandomGenerator random) {
        List<String> given = words.stream().filter(word -> !word.isEmpty()).toList();
        List<String> shuffled = new ArrayList<>(given);
        for (int i = shuffled.size() - 1; i > 0; i--) {
            Collections.swap(shuffled, i, random.nextInt(i + 1));
        }
        if (shuffled.equals(given)) {
            Collections.rotate(shuffled, 1);
        }
        return shuffled;
    }
}
