package parlour.library;

import java.util.List;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.text.Language;

/**
 * A template that can be played from the library.
 *
 * @param name what commands and addresses call it
 * @param questions the template's questions, worked out once
 * @param file the file that it came from, which for a pack holds others too
 */
public record ShelvedTemplate(String name, Template template, List<Question> questions, Entry file) {
    /** The heading that it is listed under: its first tag. */
    public String theme() {
        return template.tags().isEmpty()
                ? Language.ENGLISH.say("fill.no-theme")
                : template.tags().get(0);
    }

    /** Whether it has a tag, however that is capitalised or spaced. Its file's name counts, to pick out a pack. */
    public boolean hasTag(String tag) {
        String wanted = Library.nameFor(tag);
        return (isInPack() && file.name().equals(wanted))
                || Library.nameFor(theme()).equals(wanted)
                || template.tags().stream().map(Library::nameFor).anyMatch(wanted::equals);
    }

    /** Whether it has a tag, and each word of a search in its title or its tags. Either may be empty. */
    public boolean isFoundBy(String tag, String search) {
        return (tag.isBlank() || hasTag(tag)) && matches(search);
    }

    private boolean matches(String search) {
        String known = Library.nameFor(template.title() + " " + theme() + " " + String.join(" ", template.tags()));
        return List.of(Library.nameFor(search).split("-", -1)).stream().allMatch(known::contains);
    }

    /** Whether its file holds other templates too. */
    public boolean isInPack() {
        return !name.equals(file.name());
    }
}
