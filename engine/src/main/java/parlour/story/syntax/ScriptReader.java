package parlour.story.syntax;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Interner;
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.TooLargeException;

/** Reads a story's main file and everything that it includes. */
public final class ScriptReader {
    private static final Pattern INCLUDE =
            Pattern.compile("^[- \\t]*+(?:[^\\n:{}]*+:[ \\t]*+)?INCLUDE[ \\t]++(\\S.*)$", Pattern.MULTILINE);

    /** What each INCLUDE counts against the size limit besides its text, so that empty files cannot multiply for ever. */
    private static final int INCLUDE_COST = 256;

    /**
     * What was read.
     *
     * @param whole whether every file was found and read to its end; if not, names are missing from the script
     * @param files the text of each file by name as it was given, the main one first
     */
    public record Result(
            Script script, SpanTable spans, boolean whole, Map<String, String> files, Diagnostics diagnostics) {}

    final Script script;
    private final StoryFiles story;
    private final Set<String> places;
    private final Diagnostics diagnostics = new Diagnostics();
    private final Map<String, String> files = new LinkedHashMap<>();
    private final Map<String, String> uncommented = new LinkedHashMap<>();
    private final SpanTable spans = new SpanTable();
    private final Interner<String> strings = new Interner<>();
    private final List<String> open = new ArrayList<>();
    private final List<Script.Flow> includedKnots = new ArrayList<>();
    private long size;
    private boolean whole = true;

    private ScriptReader(StoryFiles story, Set<String> places) {
        this.story = story;
        this.places = places;
        this.script = Script.starting(top(story.main()));
    }

    /** Reads a story. Only a main file past the size limit is a {@link BadInputException}. */
    public static Result read(StoryFiles story) {
        ScriptReader reader = new ScriptReader(story, Set.of());
        reader.readAll();
        // Whether "–> cave" is a divert or prose depends on there being a cave, which only a first reading can tell.
        if (reader.files.values().stream().anyMatch(Typography::hasArrowLookalike)) {
            reader = new ScriptReader(story, reader.script.places());
            reader.readAll();
        }
        return reader.result();
    }

    /** The text of one of a story's files, or a {@link BadInputException} that says why not. */
    public static String text(StoryFiles story, String name) {
        String text = story.texts().get(name);
        if (text == null) {
            throw new BadInputException(story.unreadable().getOrDefault(name, Message.of("files.noSuchFile", name)));
        } else if (text.length() > StoryFiles.LIMIT) {
            throw TooLargeException.over(name, StoryFiles.LIMIT);
        }
        return text;
    }

    /** The names that a file includes, as they are written. */
    public static List<String> includes(String text) {
        List<String> names = new ArrayList<>();
        if (text.contains("INCLUDE")) {
            Diagnostics ignored = new Diagnostics();
            MappedText code = Comments.strip("", MappedText.of(text), ignored, comment -> {});
            String plain = Typography.mend("", code, Set.of(), ignored).text();
            for (Matcher line = INCLUDE.matcher(plain); line.find(); ) {
                names.add(line.group(1).strip().replace('\\', '/'));
            }
        }
        return names;
    }

    private static Script.Flow top(String file) {
        return new Script.Flow(new Position(file, 1), "", false, List.of(), new ArrayList<>(), new ArrayList<>());
    }

    private void readAll() {
        parse(story.main(), text(story, story.main()), script.top(), 0);
        script.top().stitches().addAll(includedKnots);
    }

    private Result result() {
        Slips slips = new Slips(script);
        uncommented.forEach((file, text) -> slips.find(file, text, diagnostics));
        FlowSlips.findListedChoices(script.top(), diagnostics);
        if (uncommented.values().stream().anyMatch(text -> text.contains("<>"))) {
            FlowSlips.findTagsAfterGlue(script.top(), diagnostics);
        }
        return new Result(script, spans, whole, Collections.unmodifiableMap(files), diagnostics);
    }

    private void parse(String name, String text, Script.Flow top, int depth) {
        size += text.getBytes(StandardCharsets.UTF_8).length;
        files.put(name, text);
        open.add(name);
        MappedText code = Comments.strip(name, MappedText.of(text), diagnostics, script.comments()::add);
        uncommented.put(name, code.text());
        MappedText plain = Typography.mend(name, code, places, diagnostics);
        boolean toEnd = new LineParser(new Cursor(name, plain, depth, spans, strings), diagnostics, this).file(top);
        whole &= toEnd;
        open.remove(open.size() - 1);
    }

    /** Reads an included file, keeps its knots, and gives the content at its top. */
    List<Node> include(SourceSpan span, String written, int depth) {
        Position at = span.position();
        script.includes()
                .add(new Script.Include(
                        written, story.findInclude(at.file(), written).orElse(""), span));
        if (size > StoryFiles.LIMIT) {
            return List.of();
        }
        try {
            Script.Flow top = find(at, written.replace('\\', '/'), depth);
            includedKnots.addAll(top.stitches());
            top.body().add(new Node.Mark(at, Node.Mark.Kind.NEWLINE));
            return top.body();
        } catch (BadInputException e) {
            diagnostics.error(at, e.explanation());
            whole = false;
            return List.of();
        }
    }

    private Script.Flow find(Position at, String written, int depth) {
        if (written.isEmpty()) {
            throw new BadInputException(Message.of("syntax.includeName"));
        }
        String name = story.findInclude(at.file(), written)
                .orElseThrow(() -> new BadInputException(Diagnostics.advised(
                        Message.of("syntax.noFile", written),
                        diagnostics.didYouMean(written, () -> story.texts().keySet()))));
        return included(name, text(story, name), depth);
    }

    private Script.Flow included(String name, String text, int depth) {
        if (open.contains(name)) {
            throw new BadInputException(Message.of(
                    "syntax.includeCycle", String.join(" -> ", open.subList(open.indexOf(name), open.size())), name));
        } else if (depth > Diagnostics.DEEPEST) {
            throw new BadInputException(Message.of("syntax.deepIncludes", Diagnostics.DEEPEST));
        }
        size += INCLUDE_COST;
        if (size + text.length() > StoryFiles.LIMIT) {
            size += text.length();
            throw TooLargeException.over(Message.of("files.withIncludes"), StoryFiles.LIMIT);
        }
        Script.Flow top = top(name);
        parse(name, text, top, depth);
        return top;
    }
}
