package parlour.story.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.story.files.StoryFiles;
import parlour.story.outline.Outline;
import parlour.story.outline.SceneOutline;
import parlour.story.outline.SourceOutliner;
import parlour.story.outline.WrittenTag;
import parlour.story.syntax.Node;
import parlour.story.syntax.Script;
import parlour.story.syntax.ScriptReader;
import parlour.story.syntax.SourceSpan;
import parlour.story.syntax.Trees;
import parlour.text.Position;

/** Cuts a story's source into cards. */
final class DeckReader {
    /** Tags that belong to the line after them, even at the top of a story. */
    private static final Set<String> OF_A_LINE =
            Set.of("image", "audio", "audioloop", "background", "clear", "class", "input", "ending");

    private final StoryFiles files;
    private final ScriptReader.Result read;
    private final Script script;
    private final Outline outline;
    private final CardLogic logic;
    private final Map<String, FileLines> lines = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();
    private final Set<String> ids = new HashSet<>();
    private final List<PlacedCard> cards = new ArrayList<>();

    /** In each file, the lines that are missing from the tree, so that writing a card anew would lose them. */
    private final Map<String, NavigableSet<Integer>> mistakes = new HashMap<>();

    private final Map<String, NavigableSet<Integer>> declarations = new HashMap<>();
    private final Map<String, NavigableSet<Integer>> todos = new HashMap<>();

    DeckReader(StoryFiles files) {
        this.files = files;
        this.read = ScriptReader.read(files);
        this.script = read.script();
        this.outline = SourceOutliner.of(read);
        this.logic = new CardLogic(
                outline.variables().stream()
                        .flatMap(variable -> Remembered.of(variable).stream())
                        .distinct()
                        .toList(),
                script.top().stitches().stream()
                        .filter(knot -> !knot.function())
                        .map(Script.Flow::name)
                        .collect(Collectors.toSet()));
        read.files().forEach((name, text) -> lines.put(name, new FileLines(name, text, outline.comments())));
        read.diagnostics().linesLeftOut().forEach(at -> of(mistakes, at.file()).add(at.line()));
        read.diagnostics().todos().forEach(at -> of(todos, at.file()).add(at.line()));
        Stream.concat(script.variables().stream(), script.constants().stream())
                .forEach(each -> declare(each.name(), each.at()));
        script.externals().forEach(external -> declare(external.name(), external.at()));
        script.includes().forEach(include -> declare("", include.span().position()));
        for (Script.ListDefinition list : script.lists()) {
            declare(list.name(), list.at());
            list.items().forEach(item -> names.add(item.name()));
        }
        addNames(script.top());
    }

    private static NavigableSet<Integer> of(Map<String, NavigableSet<Integer>> byFile, String file) {
        return byFile.computeIfAbsent(file, name -> new TreeSet<>());
    }

    private void declare(String name, Position at) {
        names.add(name);
        of(declarations, at.file()).add(at.line());
    }

    private void addNames(Script.Flow flow) {
        names.add(flow.name());
        flow.parameters().forEach(parameter -> names.add(parameter.name()));
        Trees.walk(flow.body(), node -> {
            names.add(node instanceof Node.WeavePoint point ? point.label() : "");
            names.add(node instanceof Node.Assign assign && assign.declares() ? assign.variable() : "");
        });
        flow.stitches().forEach(this::addNames);
    }

    Deck read() {
        Map<Position, SceneOutline> scenes = new HashMap<>();
        outline.scenes().stream()
                .skip(1)
                .forEach(scene -> scenes.put(scene.nameSpan().position(), scene));
        for (FileLines file : lines.values()) {
            List<Script.Flow> knots = script.top().stitches().stream()
                    .filter(knot -> knot.at().file().equals(file.name))
                    .toList();
            top(file, knots.isEmpty() ? file.count() : knots.get(0).at().line() - 1);
            int last = 0;
            for (Script.Flow knot : knots) {
                // A file that is included twice gives its knots twice.
                if (knot.at().line() > last) {
                    last = knot.at().line();
                    Script.Flow lastPart = knot.stitches().isEmpty()
                            ? knot
                            : knot.stitches().get(knot.stitches().size() - 1);
                    knot(
                            file,
                            knot,
                            Objects.requireNonNull(scenes.get(knot.at())),
                            Objects.requireNonNull(scenes.get(lastPart.at())));
                }
            }
        }
        return new Deck(files, outline, lines, cards, logic.things(), names);
    }

    /** What comes before the first knot of a file, less the declarations and cover tags around it. */
    private void top(FileLines file, int end) {
        boolean isMain = file.name.equals(files.main());
        // Up here a TODO may stand among the cover's tags, which writing a card anew would lose.
        of(mistakes, file.name).addAll(of(todos, file.name).headSet(end, true));
        int coverEnd = isMain ? lastCoverLine() : 0;
        NavigableSet<Integer> declared = of(declarations, file.name);
        List<Node> body = script.top().body().stream()
                .filter(node -> node.at().file().equals(file.name) && node.at().line() > coverEnd)
                .filter(node -> !declared.contains(node.at().line()))
                .toList();
        NavigableSet<Integer> used = new TreeSet<>(of(mistakes, file.name).headSet(end, true));
        Trees.walk(body, node -> {
            if (node.at().file().equals(file.name)) {
                used.add(node.at().line());
            }
        });
        if (!used.isEmpty()) {
            int last = of(mistakes, file.name).contains(used.last()) ? file.lastCode(used.last(), end) : used.last();
            SourceSpan span = file.span(used.first(), Math.max(used.last(), last));
            Optional<SceneCard> card = isMain ? card("", "", body, file, span, List.of()) : Optional.empty();
            cards.add(new PlacedCard(
                    isMain ? "" : unique(file.name),
                    isMain ? "" : file.name,
                    span,
                    file.lastLine(span),
                    Optional.empty(),
                    card));
        }
    }

    /** The last line of the main file's tags that are about the whole story. A line that has words too is not one. */
    private int lastCoverLine() {
        List<WrittenTag> tags = outline.topTags().stream()
                .filter(tag -> tag.span().file().equals(files.main()))
                .toList();
        int firstOfALine = tags.stream()
                .filter(tag -> OF_A_LINE.contains(tag.name()))
                .mapToInt(tag -> tag.span().line())
                .min()
                .orElse(Integer.MAX_VALUE);
        FileLines main = Objects.requireNonNull(lines.get(files.main()));
        return tags.stream()
                .filter(tag -> tag.span().line() < firstOfALine
                        && tag.span().end()
                                == main.start(tag.span().line())
                                        + main.code(tag.span().line()).length())
                .mapToInt(tag -> tag.span().line())
                .max()
                .orElse(0);
    }

    private void knot(FileLines file, Script.Flow knot, SceneOutline scene, SceneOutline lastPart) {
        int first = knot.at().line();
        SourceSpan span = file.span(first, file.lastCode(first, file.lastLineOfScene(lastPart.span())));
        String id = unique(knot.name());
        boolean ordinary = id.equals(knot.name())
                && !knot.function()
                && knot.parameters().isEmpty()
                && !of(mistakes, file.name).contains(first);
        Optional<SceneCard> card = ordinary
                        && knot.stitches().isEmpty()
                        && file.code(first).strip().startsWith("==")
                ? card(id, scene.title(), knot.body(), file, span, List.of(scene.title()))
                : Optional.empty();
        cards.add(new PlacedCard(
                id,
                scene.title(),
                span,
                file.lastLine(span),
                Optional.of(scene.nameSpan()).filter(name -> ordinary),
                card));
    }

    /** @param titles what a comment on the first line may say without being a note */
    private Optional<SceneCard> card(
            String name, String title, List<Node> body, FileLines file, SourceSpan span, List<String> titles) {
        int last = file.lastLine(span);
        if (read.diagnostics().isPartial()
                || Stream.of(mistakes, declarations)
                        .anyMatch(kind -> !of(kind, file.name)
                                .subSet(span.line(), true, last, true)
                                .isEmpty())) {
            return Optional.empty();
        }
        Set<Integer> toDo = of(todos, file.name).subSet(span.line(), true, last, true);
        if (!toDo.stream().map(file::code).allMatch(NoteLines::isOnlyTodo)) {
            return Optional.empty();
        }
        Stream<Script.Comment> comments = file.comments.stream()
                .filter(comment -> span.holds(comment.span()))
                .filter(comment -> comment.span().line() != span.line() || !titles.contains(comment.text()))
                .map(comment -> new Script.Comment(
                        comment.text()
                                .lines()
                                .map(String::strip)
                                .map(NoteLines::ofComment)
                                .collect(Collectors.joining("\n")),
                        comment.span()));
        List<Script.Comment> notes = Stream.concat(
                        toDo.stream()
                                .map(line ->
                                        new Script.Comment(NoteLines.ofTodo(file.code(line)), file.span(line, line))),
                        comments)
                .sorted(Comparator.comparingInt(note -> note.span().start()))
                .toList();
        return CardReader.read(name, title, body, notes, logic);
    }

    private String unique(String name) {
        String id = name;
        for (int number = 2; id.isEmpty() || !ids.add(id); number++) {
            id = name + "~" + number;
        }
        return id;
    }
}
