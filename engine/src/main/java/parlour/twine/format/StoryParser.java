package parlour.twine.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.ParsedStory;
import parlour.twine.read.TwinePassage;
import parlour.twine.read.TwineStory;

/** Parses a whole story by its story format. */
public final class StoryParser {
    private final TwineStory story;
    private final Map<String, TwinePassage> passages = new LinkedHashMap<>();
    private final Map<String, List<Loss>> remarks = new LinkedHashMap<>();
    private final FirstReading firstReading = new FirstReading();
    private String author = "";

    private StoryParser(TwineStory story) {
        this.story = story;
    }

    /** The story in the model; a {@link BadInputException} if it has no passage to start from. */
    public static ParsedStory parse(String file, TwineStory story) {
        StoryParser parser = new StoryParser(story);
        story.passages().forEach(parser::sort);
        if (parser.passages.isEmpty()) {
            throw new BadInputException(Message.of("twine.noPassage", file));
        }
        return parser.parse(parser.formatName(), parser.start());
    }

    private void sort(TwinePassage passage) {
        boolean script = passage.tags().contains("script");
        if (passage.isCode()) {
            if (!passage.text().isBlank()) {
                remark(passage.name(), Message.of(script ? "twine.script" : "twine.stylesheet"), passage.text());
            }
        } else if (passage.name().equals("StoryAuthor")) {
            author = passage.text();
        } else if (passages.putIfAbsent(passage.name(), passage) != null) {
            remark(passage.name(), Message.of("twine.twice"), passage.text());
        }
    }

    private String start() {
        String wanted = story.start().isEmpty() ? "Start" : story.start();
        if (passages.containsKey(wanted)) {
            return wanted;
        }
        String first = passages.keySet().stream()
                .filter(name -> !name.startsWith("Story"))
                .findFirst()
                .orElse(passages.keySet().iterator().next());
        remark(first, Message.of("twine.noStart", wanted), "");
        return first;
    }

    /** A Twee file need not name its format, which its macros then give away. */
    private String formatName() {
        String name = story.format().toLowerCase(Locale.ROOT);
        for (String known : List.of("harlowe", "sugarcube", "chapbook", "snowman")) {
            if (name.startsWith(known)) {
                return known;
            }
        }
        boolean angled =
                passages.values().stream().anyMatch(passage -> passage.text().contains("<<"));
        if (!name.isEmpty()) {
            remark("", Message.of("twine.unknownFormat", story.format(), angled ? "SugarCube" : "Harlowe"), "");
        }
        return angled ? "sugarcube" : "harlowe";
    }

    private StoryFormat format(String name) {
        return switch (name) {
            case "harlowe" -> new Harlowe(passages, firstReading);
            case "sugarcube" -> new SugarCube(passages, firstReading);
            default -> new MarkdownFormat(passages, firstReading, name.equals("chapbook"));
        };
    }

    private ParsedStory parse(String name, String start) {
        StoryFormat first = format(name);
        firstReading.saw(first.opening());
        pages(first, start).values().forEach(firstReading::saw);
        firstReading.settle();

        StoryFormat format = format(name);
        List<Construct> opening = format.opening();
        Map<String, List<Construct>> pages = pages(format, start);
        Set<String> targets = targets(opening, pages);
        targets.add(start);
        for (TwinePassage passage : passages.values()) {
            boolean serves = format.included.contains(passage.name());
            if (targets.contains(passage.name())) {
                pages.computeIfAbsent(passage.name(), key -> format.page(passage));
            } else if (serves) {
                pages.remove(passage.name());
            } else if (format.isSpecial(passage) && !passage.text().isBlank()) {
                remark(passage.name(), Message.of("twine.aside"), passage.text());
            }
        }
        String by = Constructs.plain(format.read(author)).replaceFirst("(?i)^by\\s+", "");
        if (format.lostStyling) {
            remark("", Message.of("twine.styling"), "");
        }
        return new ParsedStory(story.title(), by, start, opening, pages, remarks, name.equals("harlowe"));
    }

    private Map<String, List<Construct>> pages(StoryFormat format, String start) {
        Map<String, List<Construct>> pages = new LinkedHashMap<>();
        pages.put(start, List.of());
        for (TwinePassage passage : passages.values()) {
            if (!format.isSpecial(passage) || passage.name().equals(start)) {
                pages.put(passage.name(), format.page(passage));
            }
        }
        return pages;
    }

    /** The passages that something names as a place to go. */
    private static Set<String> targets(List<Construct> opening, Map<String, List<Construct>> pages) {
        List<Construct> all = new ArrayList<>(opening);
        pages.values().forEach(all::addAll);
        Set<String> targets = new HashSet<>();
        Constructs.all(all, Jump.class)
                .forEach(jump -> targets.add(jump.passage().printed()));
        return targets;
    }

    private void remark(String passage, Message difference, String source) {
        remarks.computeIfAbsent(passage, name -> new ArrayList<>()).add(new Loss(difference, source));
    }
}
