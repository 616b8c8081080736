package parlour.cli.fill;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import parlour.cli.Console;
import parlour.fill.ClozeHelp;
import parlour.fill.Template;
import parlour.fill.cloze.ClozeLevel;
import parlour.fill.make.BlankedPassage;
import parlour.fill.read.TemplateFile;
import parlour.library.Library;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.text.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The templates that a command is to print or export, with blanks chosen for any that is only a plain text. */
final class Selection {
    @Parameters(paramLabel = "TEMPLATE", description = "A file, a name from fill list, or - for standard input.")
    private List<String> arguments = new ArrayList<>();

    @Option(names = "--tag", paramLabel = "TAG", description = "Add every template with this tag. May be repeated.")
    private List<String> tags = new ArrayList<>();

    @Mixin
    private BlankOptions blanks;

    @Mixin
    private LevelOption level;

    private boolean madeAText;

    boolean isEmpty() {
        return arguments.isEmpty() && tags.isEmpty();
    }

    boolean wantsCloze() {
        return blanks.wantsCloze() || level.given();
    }

    boolean wantsWordBank() {
        return blanks.wantsWordBank();
    }

    List<ClozeLevel> levels() {
        return level.levels();
    }

    /** The templates, each once. With {@code everyWord}, a plain text has all its sure words blanked. */
    List<Template> read(Console console, Library library, boolean everyWord, RandomGenerator random) {
        TemplateShelf shelf = new TemplateShelf(library);
        List<Template> templates = new ArrayList<>();
        for (String argument : arguments) {
            TemplateFile file = new TemplateArgument(console, library).read(argument);
            file.notices().forEach(notice -> console.notice(notice.toString()));
            if (file.templates().isEmpty()) {
                throw new BadInputException(TemplateArgument.noBlanks(argument));
            }
            file.templates()
                    .forEach(template -> templates.add(
                            template.blanks().isEmpty()
                                    ? made(template, argument, everyWord, random, console)
                                    : template));
        }
        tags.stream()
                .flatMap(tag -> shelf.tagged(tag).stream())
                .map(ShelvedTemplate::template)
                .filter(template -> !templates.contains(template))
                .forEach(templates::add);
        if ((everyWord || blanks.picksWords()) && !madeAText) {
            console.notice(
                    "--blanks, --all, --categories, --every and --words are for plain texts. These already have their blanks.");
        }
        return templates.stream().map(this::asAsked).toList();
    }

    private Template made(Template text, String argument, boolean everyWord, RandomGenerator random, Console console) {
        BlankedPassage draft = blanks.draft(
                text.fillLiterally(List.of()).text(), everyWord, wantsCloze() || text.isCloze(), random, console);
        if (draft.picks().isEmpty()) {
            throw new BadInputException("There is nothing to fill in: "
                    + (argument.equals("-") ? "that text" : argument) + " has no blanks.");
        }
        madeAText = true;
        String title = draft.titleOr(text.title());
        Template made = wantsCloze() || text.isCloze()
                ? draft.cloze(title, text.cloze().orElse(ClozeHelp.NONE))
                : draft.template(title);
        return text.language().equals(Template.ENGLISH) ? made : made.inLanguage(text.language());
    }

    private Template asAsked(Template template) {
        if (!template.isCloze() && !wantsCloze()) {
            return template;
        }
        if (!template.hasAnswers()) {
            throw new BadInputException(
                    "\"" + template.title()
                            + "\" cannot be a cloze: it has blanks, but not the words that go in them. Give a plain text instead.");
        }
        return template.asCloze(blanks.help(template.cloze().orElse(ClozeHelp.NONE)));
    }
}
