package parlour.story.play;

import java.util.List;
import java.util.Optional;
import parlour.story.markup.Link;
import parlour.text.Message;

/** The ink tags that mean something to Parlour. Their names ignore case, so Inky's {@code IMAGE} is one of them. */
public enum StoryTag {
    TITLE,
    AUTHOR,
    TAGS,
    PACE,
    FAREWELL,
    KEY,
    ENDING,
    INPUT,
    LANGUAGE,
    BLURB,
    AGE,
    COVER,
    LOOK,
    THEME,
    IMAGE,
    ALT,
    BACKGROUND,
    AUDIO,
    AUDIOLOOP,
    CLASS,
    LINK,
    LINKOPEN,
    UNCLICKABLE,
    CLEAR,
    RESTART;

    /** What follows the colon, if {@code tag} is of this kind. A tag with no colon has an empty value. */
    public Optional<String> valueIn(String tag) {
        int colon = tag.indexOf(':');
        String name = colon < 0 ? tag : tag.substring(0, colon);
        return name.strip().equalsIgnoreCase(name())
                ? Optional.of(colon < 0 ? "" : tag.substring(colon + 1).strip())
                : Optional.empty();
    }

    /** The value of every tag of this kind, in order. */
    public List<String> all(List<String> tags) {
        return tags.stream().flatMap(tag -> valueIn(tag).stream()).toList();
    }

    /** The value of the first tag of this kind that has one. */
    public Optional<String> first(List<String> tags) {
        return all(tags).stream().filter(value -> !value.isEmpty()).findFirst();
    }

    /** Whether one of the tags is this one, with no value. */
    public boolean isIn(List<String> tags) {
        return !tags.isEmpty() && all(tags).contains("");
    }

    /**
     * Why a tag, as it is written in full, will not do what its author meant. Whether the story has the file that it
     * names is not judged here.
     */
    public static Optional<Message> problem(String tag) {
        for (StoryTag kind : List.of(IMAGE, BACKGROUND, AUDIO, AUDIOLOOP, LINK, LINKOPEN, CLASS, THEME)) {
            Optional<String> value = kind.valueIn(tag);
            if (value.isPresent()) {
                return kind.problemWith(value.get());
            }
            String[] words = tag.strip().split(" +", 2);
            if (words.length == 2 && words[0].equalsIgnoreCase(kind.name()) && words[1].matches("\\S+\\.\\w{2,4}")) {
                return Optional.of(Message.of("markup.needs-colon", words[0], words[1]));
            }
        }
        return Optional.empty();
    }

    private Optional<Message> problemWith(String value) {
        if (value.isEmpty()) {
            return this == IMAGE || this == LINK || this == LINKOPEN
                    ? Optional.of(Message.of("markup.needs-value", name()))
                    : Optional.empty();
        }
        if ((this == LINK || this == LINKOPEN) && Link.to(value, true).isEmpty()) {
            return Optional.of(Message.of("markup.bad-link", value));
        }
        if (this == CLASS && LineClass.in(value).isEmpty()) {
            return Optional.of(Message.of("markup.unknown-class", value, LineClass.names()));
        }
        return this == THEME && Cover.Theme.of(value) == Cover.Theme.READERS
                ? Optional.of(Message.of("markup.unknown-theme", value))
                : Optional.empty();
    }
}
