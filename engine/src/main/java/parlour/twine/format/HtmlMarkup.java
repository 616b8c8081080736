package parlour.twine.format;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import parlour.story.markup.Entities;
import parlour.story.markup.HtmlTag;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;

/** The HTML that every story format lets a passage hold. */
final class HtmlMarkup {
    private static final Set<String> KEPT = words("b i u s small sub sup h1 h2 h3 h4 h5 h6 blockquote center");
    private static final Map<String, String> ALIKE =
            Map.of("strong", "b", "em", "i", "cite", "i", "del", "s", "strike", "s", "ins", "u");
    private static final Set<String> BLOCKS = words("h1 h2 h3 h4 h5 h6 blockquote center p div section article header"
            + " footer nav main aside ul ol li dl dt dd table tr pre figure figcaption details summary form fieldset");
    private static final Set<String> EMPTY = words("meta link col wbr area track param base");
    private static final Set<String> UNSEEN = words("title template noscript dialog");
    private static final Set<String> FOREIGN = words("iframe video canvas svg object select textarea");

    private final StoryFormat format;
    private final PassageCursor in;
    private final Nesting out;

    HtmlMarkup(StoryFormat format, PassageCursor in, Nesting out) {
        this.format = format;
        this.in = in;
        this.out = out;
    }

    /** Reads a tag, a comment or an entity if one is here, and otherwise one character of text. */
    void read() {
        if (in.between("<!--", "-->")
                .or(() -> in.between("<!DOCTYPE", ">"))
                .or(() -> in.between("<!doctype", ">"))
                .isPresent()) {
            return;
        }
        Optional<HtmlTag> tag = in.sees("<") ? HtmlTag.inPage(in.text, in.at) : Optional.empty();
        int start = in.at;
        if (tag.isPresent()) {
            in.at = tag.get().end();
            if (tag.get().closes()) {
                out.close("<" + tag.get().name(), false);
            } else {
                open(tag.get(), start);
            }
        } else if (in.take("&")) {
            in.name("#");
            in.take(";");
            out.words(Entities.decode(in.since(start)));
        } else {
            in.at++;
            out.words(in.since(start));
        }
    }

    private void open(HtmlTag tag, int start) {
        String name = tag.name();
        if (name.equals("script") || name.equals("style") || FOREIGN.contains(name)) {
            in.at = tag.closedAt(in.text);
            Message difference = FOREIGN.contains(name)
                    ? Message.of("twine.embedded", name)
                    : Message.of(name.equals("script") ? "twine.script" : "twine.stylesheet");
            out.add(new Loss(difference, in.since(start) + "</" + name + ">"));
            return;
        }
        String source = in.since(start);
        if (tag.attributes().keySet().stream().anyMatch(attribute -> attribute.startsWith("on"))) {
            out.add(new Loss(Message.of("twine.script"), source));
        }
        if (!tag.attribute("style").isEmpty() || !tag.attribute("class").isEmpty() || name.equals("font")) {
            format.loseStyling();
        }
        switch (name) {
            case "br" -> out.add(new LineEnd());
            case "hr" -> out.add(new Styled("hr", Constructs.of()));
            case "img" -> out.addAll(element(tag, source, picture(tag, source)));
            case "input", "embed" -> out.add(new Loss(Message.of("twine.embedded", name), source));
            case "source" -> sound(tag, out.isInside("<audio"));
            default -> {
                sound(tag, name.equals("audio"));
                if (name.equals("p") || name.equals("li")) {
                    out.close("<" + name, false);
                }
                Consumer<List<Construct>> closed = content -> out.addAll(element(tag, source, content));
                if (!EMPTY.contains(name)) {
                    out.openStyle("<" + name, closed, closed);
                }
            }
        }
    }

    private static List<Construct> picture(HtmlTag tag, String source) {
        return Constructs.of(
                tag.attribute("src").isBlank()
                        ? new Loss(Message.of("twine.embedded", "img"), source)
                        : new Attachment("IMAGE", tag.attribute("src").strip(), tag.attribute("alt")));
    }

    private void sound(HtmlTag tag, boolean isSound) {
        if (isSound && !tag.attribute("src").isBlank()) {
            out.add(new Attachment(
                    tag.attributes().containsKey("loop") ? "AUDIOLOOP" : "AUDIO", tag.attribute("src"), ""));
        }
    }

    private List<Construct> element(HtmlTag tag, String source, List<Construct> inside) {
        String name = ALIKE.getOrDefault(tag.name(), tag.name());
        boolean hidden = tag.attributes().containsKey("hidden")
                || tag.attribute("style").replace(" ", "").contains("display:none");
        if (hidden || UNSEEN.contains(name)) {
            List<Construct> effects = Constructs.silenced(inside);
            if (!name.equals("title")) {
                effects.add(new Loss(Message.of("twine.hidden"), source + Constructs.plain(inside)));
            }
            return effects;
        }
        List<Construct> content = name.equals("audio") ? Constructs.silenced(inside) : inside;
        if (!tag.attribute("data-passage").isEmpty()) {
            content = format.link(content, new Term.Quoted(tag.attribute("data-passage")), Constructs.of(), source);
        } else if (name.equals("a") && StoryFormat.isWebAddress(tag.attribute("href"))) {
            content.add(new Attachment("LINKOPEN", tag.attribute("href"), ""));
        } else if (KEPT.contains(name)) {
            content = Constructs.of(new Styled(name, content));
        }
        if (!tag.attribute("id").isEmpty()) {
            content = Constructs.of(new Hook("#" + tag.attribute("id"), false, content));
        } else if (!tag.attribute("class").isEmpty()) {
            content = Constructs.of(new Hook("." + tag.attribute("class"), false, content));
        }
        if (name.equals("li")) {
            content.add(0, new Words("• "));
        }
        if (BLOCKS.contains(name)) {
            content.add(0, new LineEnd());
            content.add(new LineEnd());
        } else if (name.equals("td") || name.equals("th")) {
            content.add(new Words(" "));
        }
        return content;
    }

    static Set<String> words(String list) {
        return Set.of(list.split(" ", -1));
    }
}
