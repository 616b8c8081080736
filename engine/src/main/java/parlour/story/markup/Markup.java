package parlour.story.markup;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import parlour.text.Message;

/** Keeps text from being read as markup, and says what markup will not show. {@link Prose} does the reading. */
public final class Markup {
    /** A word joiner: unseen, and no part of any tag or entity. */
    private static final String GUARD = "\u2060";

    private static final Set<String> LOOKS = Set.of("style", "class", "color", "face", "size");

    private Markup() {}

    /** Text as a story must write it for it to show as it is. Only a sign that would be read as markup is changed. */
    public static String escape(String text) {
        return replaceSigns(text, "&lt;", "&amp;");
    }

    /** Whether an element, named in lower case, means something in a story. */
    public static boolean isElement(String name) {
        return Elements.isKnown(name);
    }

    /** What a player typed, changed so that it reads the same but is not markup when the story repeats it. */
    public static String inert(String typed) {
        return replaceSigns(typed, "<" + GUARD, "&" + GUARD);
    }

    /** Undoes {@link #inert}. */
    public static String withoutGuards(String text) {
        return text.contains(GUARD) ? text.replace("<" + GUARD, "<").replace("&" + GUARD, "&") : text;
    }

    /** What in a line, or in a piece of one, will not show as its author meant, each said once. */
    public static List<Message> problems(String line) {
        Set<Message> problems = new LinkedHashSet<>();
        for (int at = line.indexOf('<'); at >= 0; at = line.indexOf('<', at + 1)) {
            HtmlTag tag = HtmlTag.at(line, at);
            if (tag != null && !Elements.isKnown(tag.name())) {
                problems.add(Message.of("markup.unknown-element", tag.name()));
            } else if (tag != null) {
                addProblems(tag, problems);
            }
        }
        for (int at = line.indexOf('&'); at >= 0; at = line.indexOf('&', at + 1)) {
            int end = Entities.end(line, at);
            if (end > 0 && Entities.character(line.substring(at + 1, end - 1)) == null) {
                problems.add(Message.of("markup.unknown-entity", line.substring(at, end)));
            }
        }
        return List.copyOf(problems);
    }

    private static void addProblems(HtmlTag tag, Set<Message> problems) {
        for (String attribute : tag.attributes().keySet()) {
            if (attribute.startsWith("on") || (LOOKS.contains(attribute) && !Elements.isCentred(tag))) {
                problems.add(Message.of("markup.ignored-attribute", attribute, tag.name()));
            }
        }
        boolean isLink = tag.name().equals("a") && !tag.closes();
        if (isLink && Link.to(tag.attribute("href"), true).isEmpty()) {
            problems.add(Message.of("markup.bad-link", tag.attribute("href")));
        }
    }

    private static String replaceSigns(String text, String bracket, String ampersand) {
        StringBuilder safe = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            char next = at + 1 < text.length() ? text.charAt(at + 1) : ' ';
            if (c == '<' && (next == '/' || next == '!' || (next < 128 && Character.isLetter(next)))) {
                safe.append(bracket);
            } else if (c == '&' && Entities.end(text, at) > 0) {
                safe.append(ampersand);
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }
}
