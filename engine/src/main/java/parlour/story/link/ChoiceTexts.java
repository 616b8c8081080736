package parlour.story.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;

/** Finds, in one container, the strings that are the text of its choices, and reads their fixed words. */
final class ChoiceTexts {
    private static final String COMPUTED = "…";

    /** What can be told of a choice's text without playing. */
    record Wording(String text, List<String> tags) {}

    private record Span(int start, int end) {}

    private final Set<Integer> starts = new HashSet<>();
    private final Map<Integer, Wording> wordings = new HashMap<>();

    ChoiceTexts(Container container) {
        List<Span> strings = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int index = 0; index < container.size(); index++) {
            Code code = container.get(index);
            if (code == Command.BEGIN_STRING && depth++ == 0) {
                start = index;
            } else if (code == Command.END_STRING && depth > 0 && --depth == 0) {
                strings.add(new Span(start, index));
            } else if (code == Command.BEGIN_EXPRESSION && depth == 0) {
                strings.clear();
            } else if (code instanceof Code.Choice choice) {
                List<Code> text = new ArrayList<>();
                for (Span span : strings.subList(0, Math.min(choice.texts(), strings.size()))) {
                    starts.add(span.start);
                    for (int at = span.start + 1; at < span.end; at++) {
                        addPart(container.get(at), text);
                    }
                }
                wordings.put(index, read(text));
                strings.clear();
            }
        }
    }

    /** Whether the string that begins at an index is a choice's text. */
    boolean beginsAt(int index) {
        return starts.contains(index);
    }

    Wording wording(int choiceIndex) {
        return Objects.requireNonNull(wordings.get(choiceIndex));
    }

    /** Whether a divert goes to the text that a choice shares with its body. */
    static boolean leadsToSharedText(Code.Divert divert) {
        return divert.to().index() < 0 && isSharedText(divert.to().container());
    }

    static boolean isSharedText(Container container) {
        return container.index() < 0 && container.size() > 0 && isSharedTextEnd(container.get(container.size() - 1));
    }

    static boolean isSharedTextEnd(Code code) {
        return code instanceof Code.VariableDivert divert && divert.variable().equals(Code.RETURN_VARIABLE);
    }

    private static void addPart(Code part, List<Code> text) {
        if (part instanceof Code.Divert divert && leadsToSharedText(divert)) {
            Container shared = divert.to().container();
            text.addAll(shared.content().subList(0, shared.size() - 1));
        } else {
            text.add(part);
        }
    }

    private static Wording read(List<Code> text) {
        if (text.size() == 1 && text.get(0) instanceof Code.Text only) {
            return new Wording(only.text().strip(), List.of());
        }
        StringBuilder words = new StringBuilder();
        List<StringBuilder> tags = new ArrayList<>();
        StringBuilder into = words;
        int expressions = 0;
        for (Code code : text) {
            if (code == Command.BEGIN_EXPRESSION) {
                expressions++;
            } else if (code == Command.END_EXPRESSION) {
                expressions--;
            } else if (code == Command.BEGIN_TAG) {
                into = new StringBuilder();
                tags.add(into);
            } else if (code == Command.END_TAG) {
                into = words;
            } else if (code instanceof Code.Text fixed && expressions == 0) {
                into.append(fixed.text());
            } else if (code == Command.PRINT || (code instanceof Container part && part.size() > 0)) {
                into.append(COMPUTED);
            }
        }
        return new Wording(
                words.toString().strip(),
                tags.isEmpty()
                        ? List.of()
                        : tags.stream().map(tag -> tag.toString().strip()).toList());
    }
}
