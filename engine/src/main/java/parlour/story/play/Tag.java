package parlour.story.play;

import java.util.List;
import java.util.Optional;

/** The ink tags that mean something to Parlour. Their names ignore case, so Inky's {@code IMAGE} is one of them. */
public enum Tag {
    TITLE,
    AUTHOR,
    TAGS,
    PACE,
    FAREWELL,
    KEY,
    ENDING,
    INPUT,
    IMAGE,
    CLEAR;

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
}
