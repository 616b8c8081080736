package parlour.fill.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import parlour.fill.Blank;
import parlour.fill.Part;
import parlour.fill.Template;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Diagnostic;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.Printable;

/** Reads stories kept as JSON: each a title, a list of blanks, and the stretches of text that go round them. */
final class JsonPack {
    private static final List<String> TEXT = List.of("value", "text", "story", "template", "values", "content");
    private static final List<String> BLANKS = List.of("blanks", "prompts", "words", "inputs", "placeholders");
    private static final List<String> LABEL = List.of("type", "label", "category", "prompt", "name");

    /** A blank in a story whose labels are listed apart from it. */
    private static final Pattern GAP = Pattern.compile("\\{}|_{3,}+|%s");

    /** The same, by its place in that list. */
    private static final Pattern NUMBERED_GAP = Pattern.compile("\\{(\\d{1,4})}");

    private static final int LONGEST_TITLE = 200;

    private final Position file;
    private final List<Template> templates = new ArrayList<>();
    private final List<Diagnostic> notices = new ArrayList<>();
    private int stories;

    private JsonPack(String fileName) {
        this.file = new Position(fileName, 0);
    }

    static TemplateFile read(String text, String fileName) {
        JsonPack pack = new JsonPack(fileName);
        try {
            Json.parseLoosely(text, value -> pack.add(value, ""));
        } catch (MalformedJsonException e) {
            pack.notices.add(new Diagnostic(new Position(fileName, e.line()), Message.of("template.pack.broken"), ""));
        }
        if (pack.templates.isEmpty()) {
            throw pack.notices.isEmpty()
                    ? new BadInputException(Message.of("template.pack.empty", Mistakes.nameOf(fileName)))
                    : Mistakes.refusal(pack.notices);
        }
        return new TemplateFile(pack.templates, TemplateFile.PACK, pack.notices);
    }

    /** Adds a story, or the stories in a list or an object of them, where each one's key is its title. */
    private void add(Json node, String key) {
        if (node.isList()) {
            node.items().forEach(item -> add(item, ""));
        } else if (node.isObject() && !isStory(node)) {
            node.fields().entrySet().stream()
                    .filter(field ->
                            field.getValue().isList() || field.getValue().isObject())
                    .forEach(field -> add(field.getValue(), field.getKey()));
        } else {
            stories++;
            String title =
                    TemplateHeader.oneLine(field(node, List.of("title", "name")).text(key));
            try {
                templates.add(story(node, title)
                        .inLanguage(TemplateHeader.language(
                                field(node, List.of("language")).text())));
            } catch (BadInputException e) {
                Message skipped = title.isEmpty()
                        ? Message.of("template.pack.skipped", stories, e.explanation())
                        : Message.of(
                                "template.pack.skipped-titled",
                                stories,
                                Printable.shortened(title, LONGEST_TITLE),
                                e.explanation());
                notices.add(new Diagnostic(file, skipped, ""));
            }
        }
    }

    private static boolean isStory(Json node) {
        Json text = field(node, TEXT);
        return text.isText()
                || text.get(0).isText()
                || field(node, BLANKS).isList()
                || (node.has("title")
                        && node.fields().values().stream()
                                .noneMatch(value -> value.get(0).isObject()));
    }

    private Template story(Json node, String title) {
        Json text = node.isText() ? node : field(node, TEXT);
        Json tagList = field(node, List.of("tags"));
        List<String> tags =
                TemplateHeader.tags(tagList.isList() ? String.join(",", strings(tagList, "tags")) : tagList.text());
        Json listed = field(node, BLANKS);
        if (text.isText() && !(listed.isList() && GAP.matcher(text.text()).find())) {
            return new Template(title, tags, marked(text.text(), listed));
        }
        List<String> stretches = text.isText() ? List.of(GAP.split(text.text(), -1)) : strings(text, "value");
        List<String> labels = strings(listed, "blanks");
        if (stretches.size() != labels.size() + 1 && stretches.size() != labels.size()) {
            throw new BadInputException(
                    Message.of("template.pack.uneven", labels.size(), labels.size() + 1, stretches.size()));
        }
        List<Part> parts = new ArrayList<>();
        for (int i = 0; i < stretches.size(); i++) {
            parts.add(new Part.Text(Decoding.withPlainLineEnds(stretches.get(i))));
            if (i < labels.size()) {
                parts.add(blank(TemplateHeader.oneLine(labels.get(i))));
            }
        }
        return new Template(title, tags, parts);
    }

    /** A story in one piece, whose blanks are marked in it by label, or by their numbers in a list of labels. */
    private List<Part> marked(String text, Json listed) {
        Template story = StoryText.read(Decoding.withPlainLineEnds(text), file)
                .templates()
                .get(0);
        if (story.blanks().isEmpty()
                && !(listed.items().isEmpty() && listed.fields().isEmpty())) {
            throw new BadInputException(Message.of("template.pack.no-places"));
        }
        if (!listed.isList() || !NUMBERED_GAP.matcher(text).find()) {
            return story.parts();
        }
        List<String> labels = strings(listed, "blanks");
        int first = text.contains("{0}") ? 0 : 1;
        return story.parts().stream()
                .map(part -> part instanceof Blank gap
                                && gap.label().equals(Blank.ANY_WORD)
                                && !gap.number().isEmpty()
                        ? numbered(labels, Integer.parseInt(gap.number()) - first)
                        : part)
                .toList();
    }

    private static Blank numbered(List<String> labels, int index) {
        if (index < 0 || index >= labels.size()) {
            throw new BadInputException(Message.of("template.pack.unlisted", labels.size()));
        }
        return Blank.of(blank(TemplateHeader.oneLine(labels.get(index))).label() + (index + 1));
    }

    private static Blank blank(String label) {
        if (label.length() > Labels.MAX_LENGTH) {
            throw new BadInputException(Message.of("template.pack.long-label", Labels.MAX_LENGTH));
        }
        return Blank.of(label.codePoints().anyMatch(Character::isLetterOrDigit) ? label : Blank.ANY_WORD);
    }

    private static List<String> strings(Json list, String name) {
        if (!list.isList()) {
            throw new BadInputException(Message.of("template.pack.no-list", name));
        }
        List<String> strings = new ArrayList<>();
        int size = list.items().size();
        for (int i = 0; i < size; i++) {
            Json item = list.get(i).isObject() && name.equals("blanks") ? field(list.get(i), LABEL) : list.get(i);
            // One much-copied pack closes every list of text with a 0.
            boolean endMarker = i == size - 1 && item.isInt() && item.intValue() == 0;
            if (item.isText()) {
                strings.add(item.text());
            } else if (!endMarker) {
                throw new BadInputException(Message.of("template.pack.not-text", i + 1, name));
            }
        }
        return strings;
    }

    private static Json field(Json node, List<String> names) {
        for (String name : names) {
            for (Map.Entry<String, Json> field : node.fields().entrySet()) {
                if (field.getKey().toLowerCase(Locale.ROOT).equals(name)) {
                    return field.getValue();
                }
            }
        }
        return Json.MISSING;
    }
}
