package parlour.story.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    ChoiceTexts(List<Code> content) {
        List<Span> strings = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int index = 0; index < content.size(); index++) {
            Code code = content.get(index);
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
                    text.addAll(content.subList(span.start + 1, span.end));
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

    /** The text that a choice shares with its body, if that is what an element diverts to. */
    static Optional<Container> sharedText(Code code) {
        return code instanceof Code.Divert divert
                        && divert.to().index() < 0
                        && isSharedText(divert.to().container())
                ? Optional.of(divert.to().container())
                : Optional.empty();
    }

    static boolean isSharedText(Container container) {
        List<Code> content = container.content();
        return container.index() < 0 && !content.isEmpty() && isSharedTextEnd(content.get(content.size() - 1));
    }

    static boolean isSharedTextEnd(Code code) {
        return code instanceof Code.VariableDivert divert && divert.variable().equals(Code.RETURN_VARIABLE);
    }

    private static Wording read(List<Code> text) {
        StringBuilder words = new StringBuilder();
        List<StringBuilder> tags = new ArrayList<>();
        StringBuilder into = words;
        int expressions = 0;
        for (Code code : text.stream()
                .flatMap(part -> sharedText(part).map(Container::content).orElse(List.of(part)).stream())
                .toList()) {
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
            } else if (code == Command.PRINT
                    || (code instanceof Container part && !part.content().isEmpty())) {
                into.append(COMPUTED);
            }
        }
        return new Wording(
                words.toString().strip(),
                tags.stream().map(tag -> tag.toString().strip()).toList());
    }
}
