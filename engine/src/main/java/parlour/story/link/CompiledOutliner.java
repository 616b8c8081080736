package parlour.story.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import parlour.story.outline.InkNames;
import parlour.story.outline.Outline;
import parlour.story.outline.SceneOutline;
import parlour.story.outline.WrittenChoice;
import parlour.story.outline.WrittenTag;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Scene;
import parlour.story.program.Symbols;
import parlour.story.syntax.SourceSpan;
import parlour.text.Position;

/** Makes the outline of ink JSON, which has no source, from its instructions. */
record CompiledOutliner(
        List<Instruction> code, List<ChoicePoint> choicePoints, Symbols symbols, IntFunction<Position> positions) {
    private static final int LONGEST_WALK = 2000;

    /** One way through a tag, and how many strings are open on it, whose words are not the tag's own. */
    private record Way(int address, String words, int strings) {}

    Outline outline(List<Scene> scenes) {
        List<SceneOutline> outlines = new ArrayList<>();
        for (int index = 0; index < scenes.size(); index++) {
            int end = index + 1 < scenes.size() ? scenes.get(index + 1).entry() : code.size();
            outlines.add(scene(scenes.get(index), end));
        }
        return new Outline(outlines, topTags(), List.of(), List.of(), List.of(), List.of());
    }

    private SceneOutline scene(Scene scene, int end) {
        List<WrittenChoice> choices = new ArrayList<>();
        List<WrittenTag> tags = new ArrayList<>();
        for (int at = scene.entry(); at < end; at++) {
            if (op(at) == Op.BEGIN_TAG) {
                tags.add(tag(at));
            } else if (op(at) == Op.CHOICE) {
                String wording = choicePoints.get(code.get(at).operand()).wording();
                choices.add(new WrittenChoice(wording, "", SourceSpan.at(positions.apply(at))));
            }
        }
        String title = InkNames.title(scene.name().substring(scene.name().indexOf('.') + 1), "", true);
        SourceSpan span = SourceSpan.at(scene.position());
        return new SceneOutline(
                scene.name(),
                title,
                scene.kind() == Scene.Kind.FUNCTION,
                span,
                span,
                List.of(),
                choices,
                List.of(),
                tags);
    }

    private List<WrittenTag> topTags() {
        List<WrittenTag> tags = new ArrayList<>();
        for (int at = 0; op(at) == Op.NEWLINE || op(at) == Op.VISIT || isFixedTag(at); at++) {
            if (isFixedTag(at)) {
                tags.add(tag(at));
                at += 2;
            }
        }
        return tags;
    }

    private boolean isFixedTag(int at) {
        return op(at) == Op.BEGIN_TAG && op(at + 1) == Op.TEXT && op(at + 2) == Op.END_TAG;
    }

    private WrittenTag tag(int begin) {
        Set<String> readings = new LinkedHashSet<>();
        Deque<Way> ways = new ArrayDeque<>(List.of(new Way(begin + 1, "", 0)));
        for (int steps = 0; !ways.isEmpty() && readings.size() < WrittenTag.MOST_READINGS; steps++) {
            Way way = ways.pop();
            int at = way.address;
            Op op = steps < LONGEST_WALK ? op(at) : Op.END_TAG;
            if (op == Op.END_TAG || op == Op.BEGIN_TAG || op == Op.OUT_OF_CONTENT) {
                readings.add(way.words.strip());
                continue;
            }
            int strings = way.strings + (op == Op.BEGIN_STRING ? 1 : op == Op.END_STRING ? -1 : 0);
            String words = strings == 0 ? way.words + said(at) : way.words;
            if (op != Op.JUMP) {
                ways.push(new Way(at + 1, words, strings));
            }
            if (op == Op.JUMP || op == Op.JUMP_IF) {
                ways.push(new Way(code.get(at).target(), words, strings));
            }
        }
        return new WrittenTag(List.copyOf(readings), isFixedTag(begin), SourceSpan.at(positions.apply(begin)));
    }

    private String said(int at) {
        if (op(at) == Op.PRINT) {
            Instruction source = code.get(at - 1);
            return WrittenTag.printed(
                    source.op() == Op.GET_GLOBAL
                            ? symbols.globals().get(source.operand())
                            : source.op() == Op.GET_TEMP ? symbols.temps().get(source.operand()) : "");
        }
        return op(at) == Op.TEXT ? code.get(at).text() : "";
    }

    private Op op(int at) {
        return at < code.size() ? code.get(at).op() : Op.OUT_OF_CONTENT;
    }
}
