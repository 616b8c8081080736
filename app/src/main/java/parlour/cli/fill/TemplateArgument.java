package parlour.cli.fill;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import parlour.cli.Console;
import parlour.fill.Template;
import parlour.fill.read.TemplateFile;
import parlour.fill.read.TemplateReader;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.text.BadInputException;
import parlour.text.Plural;

/** Finds what a command's TEMPLATE means: a file, a name in the library, or {@code -} for standard input. */
final class TemplateArgument {
    private final Console console;
    private final Library library;

    TemplateArgument(Console console, Library library) {
        this.console = console;
        this.library = library;
    }

    /** Whatever is there, with blanks or without. */
    TemplateFile read(String argument) {
        if (argument.equals("-")) {
            return TemplateReader.readUntitled(
                    console.isTerminal() ? typed() : console.read(argument, Template.MAX_BYTES), "standard input");
        }
        boolean isFile = Files.exists(Path.of(argument))
                || library.find(Shelf.TEMPLATES, argument).isPresent();
        Optional<ShelvedTemplate> inPack = isFile ? Optional.empty() : new TemplateShelf(library).find(argument);
        if (inPack.isEmpty()) {
            return TemplateShelf.read(library.locate(Shelf.TEMPLATES, argument).path());
        }
        String notation = TemplateShelf.read(inPack.get().file().path()).notation();
        return new TemplateFile(List.of(inPack.get().template()), notation, List.of());
    }

    /** The templates that have blanks, of which there must be one. Stories skipped in a pack get a notice. */
    List<Template> playable(String argument) {
        TemplateFile file = read(argument);
        if (file.isPack()) {
            file.notices().forEach(notice -> console.notice(notice.toString()));
        }
        List<Template> playable = file.templates().stream()
                .filter(template -> !template.blanks().isEmpty())
                .toList();
        if (playable.isEmpty()) {
            throw new BadInputException(noBlanks(argument));
        }
        return playable;
    }

    /** One template to play, picked at random if the argument is a pack. */
    Template one(String argument, RandomGenerator random) {
        List<Template> templates = playable(argument);
        if (templates.size() > 1) {
            console.notice(
                    "Picking one of the " + Plural.of(templates.size(), "story", "stories") + " in " + argument + ".");
        }
        return templates.get(random.nextInt(templates.size()));
    }

    static String noBlanks(String argument) {
        return (argument.equals("-") ? "That text" : argument)
                + " has no blanks. Mark some like {noun}, or have Parlour choose them: parlour fill make "
                + (argument.contains(" ") ? '"' + argument + '"' : argument);
    }

    private String typed() {
        console.say("Type a story with blanks, such as: My NOUN ate my NOUN ADVERB. End with an empty line.");
        StringBuilder text = new StringBuilder();
        for (String line = console.ask("> ").orElse("");
                !line.isBlank();
                line = console.ask("> ").orElse("")) {
            text.append(line).append('\n');
        }
        return text.toString();
    }
}
