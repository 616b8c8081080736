package parlour.story.outline;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import parlour.story.syntax.Node;
import parlour.story.syntax.Node.Mark;
import parlour.story.syntax.Script;
import parlour.story.syntax.ScriptReader;
import parlour.story.syntax.SourceSpan;
import parlour.story.syntax.SpanTable;
import parlour.text.Position;

/** Makes the outline of a script. */
public final class SourceOutliner {
    private final SpanTable spans;
    private final Mentions mentions;
    private final Map<Position, String> comments = new HashMap<>();
    private final List<SceneOutline> scenes = new ArrayList<>();

    /** In each file, the offsets at which a scene can end. */
    private final Map<String, NavigableSet<Integer>> borders = new HashMap<>();

    private SourceOutliner(ScriptReader.Result read) {
        Script script = read.script();
        this.spans = read.spans();
        this.mentions = new Mentions(spans);
        script.comments().forEach(comment -> comments.put(comment.span().position(), comment.text()));
        read.files().forEach((name, text) -> borders(name).add(text.length()));
        markBorders(script.top());
    }

    /** The outline of what was read. */
    public static Outline of(ScriptReader.Result read) {
        Script script = read.script();
        SourceOutliner outliner = new SourceOutliner(read);
        SourceSpan start = new SourceSpan(script.top().at().file(), 1, 1, 0, 0);
        outliner.add(script.top(), "", start.upTo(outliner.borders(start.file()).first()), start);
        List<WrittenVariable> variables = new ArrayList<>();
        for (Script.Variable variable : script.variables()) {
            SourceSpan span = read.spans().of(variable);
            variables.add(new WrittenVariable(
                    variable.name(), outliner.title(variable.name(), span, false), variable.value(), span));
            outliner.mentions.add(variable.value());
        }
        script.constants().forEach(constant -> outliner.mentions.add(constant.value()));
        return new Outline(
                outliner.scenes,
                outliner.topTags(script.top().body()),
                variables,
                outliner.mentions.found(),
                script.includes(),
                script.comments());
    }

    private NavigableSet<Integer> borders(String file) {
        return borders.computeIfAbsent(file, name -> new TreeSet<>());
    }

    private void markBorders(Script.Flow flow) {
        for (Script.Flow inner : flow.stitches()) {
            borders(inner.at().file()).add(spans.of(inner).lineStart());
            markBorders(inner);
        }
    }

    private void add(Script.Flow flow, String name, SourceSpan span, SourceSpan nameSpan) {
        List<WrittenChoice> choices = new ArrayList<>();
        List<WrittenTag> tags = new ArrayList<>();
        collect(flow.body(), choices, tags);
        List<Mention> diverts = mentions.addAll(flow.body());
        String title = name.isEmpty() ? "" : title(flow.name(), nameSpan, true);
        scenes.add(new SceneOutline(
                name,
                title,
                flow.function(),
                span,
                nameSpan,
                Readings.prose(flow.body()),
                List.copyOf(choices),
                diverts,
                List.copyOf(tags)));
        for (Script.Flow inner : flow.stitches()) {
            SourceSpan at = spans.of(inner);
            int end = Objects.requireNonNull(borders(at.file()).higher(at.lineStart()));
            SourceSpan whole = new SourceSpan(at.file(), at.line(), 1, at.lineStart(), end);
            add(inner, name.isEmpty() ? inner.name() : name + "." + inner.name(), whole, at);
        }
    }

    private String title(String name, SourceSpan span, boolean capital) {
        return InkNames.title(name, comments.getOrDefault(span.position(), ""), capital);
    }

    private void collect(List<Node> nodes, List<WrittenChoice> choices, List<WrittenTag> tags) {
        for (int at = 0; at < nodes.size(); at++) {
            Node node = nodes.get(at);
            if (is(node, Mark.Kind.BEGIN_TAG)) {
                tags.add(tag(nodes, at));
            } else if (node instanceof Node.Choice choice) {
                String target = firstTarget(choice.after());
                target = target.isEmpty() ? firstTarget(nodes.subList(at + 1, nodes.size())) : target;
                choices.add(new WrittenChoice(Readings.offer(choice), target, spans.of(choice)));
                List.of(choice.start(), choice.own(), choice.after()).forEach(part -> collect(part, choices, tags));
            } else {
                Readings.ways(node).forEach(way -> collect(way, choices, tags));
            }
        }
    }

    private static String firstTarget(List<Node> nodes) {
        for (Node node : nodes) {
            if (node instanceof Node.Divert divert) {
                return divert.target();
            } else if (node instanceof Node.WeavePoint) {
                break;
            }
        }
        return "";
    }

    private WrittenTag tag(List<Node> nodes, int begin) {
        List<Node> inside = nodes.subList(begin + 1, endOfTag(nodes, begin));
        return new WrittenTag(
                Readings.of(inside).stream().map(String::strip).distinct().toList(),
                inside.stream().allMatch(Node.Text.class::isInstance),
                spans.of(nodes.get(begin)));
    }

    private static int endOfTag(List<Node> nodes, int begin) {
        int end = begin + 1;
        while (end < nodes.size()
                && !is(nodes.get(end), Mark.Kind.END_TAG)
                && !is(nodes.get(end), Mark.Kind.BEGIN_TAG)) {
            end++;
        }
        return end;
    }

    private List<WrittenTag> topTags(List<Node> top) {
        List<WrittenTag> tags = new ArrayList<>();
        for (int at = 0; at < top.size(); at++) {
            Node node = top.get(at);
            if (is(node, Mark.Kind.BEGIN_TAG) && tag(top, at).isFixed()) {
                tags.add(tag(top, at));
                at = endOfTag(top, at);
            } else if (!is(node, Mark.Kind.NEWLINE) && !(node instanceof Node.Gather)) {
                break;
            }
        }
        return tags;
    }

    private static boolean is(Node node, Mark.Kind kind) {
        return node instanceof Mark mark && mark.kind() == kind;
    }
}
