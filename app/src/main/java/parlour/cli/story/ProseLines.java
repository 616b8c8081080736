package parlour.cli.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.story.markup.Prose;
import parlour.story.markup.Prose.Block;
import parlour.story.markup.Prose.Emphasis;
import parlour.story.markup.Prose.Shape;
import parlour.story.play.LineClass;

/** As much of a line's markup as a terminal can show. */
final class ProseLines {
    private static final String RULE = "* * *";
    private static final int QUOTE_INDENT = 4;
    private static final String SIGNS = "0123456789+-=()";
    private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾";
    private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎";

    private ProseLines() {}

    /** Prints each block on lines of its own. */
    static void say(Console console, Prose prose, List<LineClass> classes) {
        boolean isTitle = classes.contains(LineClass.END) || classes.contains(LineClass.HEADING);
        for (Block block : prose.blocks()) {
            boolean isRule = block.shape() == Shape.RULE;
            boolean isCentred = isRule || isTitle || block.centred() || classes.contains(LineClass.CENTRED);
            Styled text = isRule ? Style.DIM.on(RULE) : styled(block, isTitle || classes.contains(LineClass.BOLD));
            int length =
                    text.spans().stream().mapToInt(span -> span.text().length()).sum();
            int indent = isCentred && console.isTerminal()
                    ? Math.max(0, (console.width() - length) / 2)
                    : block.quoted() ? QUOTE_INDENT : 0;
            String margin = " ".repeat(indent);
            List<Styled.Span> indented = text.spans().stream()
                    .map(span -> new Styled.Span(span.text().replace("\n", "\n" + margin), span.style()))
                    .toList();
            console.say(Styled.plain(margin).then(new Styled(indented)), indent);
        }
    }

    /** The whole line run together, as a choice shows it. */
    static Styled inline(Prose prose) {
        Styled line = new Styled(List.of());
        for (Block block : prose.blocks()) {
            line = (line.spans().isEmpty() ? line : line.then(" ")).then(styled(block, false));
        }
        return line;
    }

    private static Styled styled(Block block, boolean bold) {
        List<Styled.Span> spans = new ArrayList<>();
        for (Prose.Span span : block.spans()) {
            spans.add(new Styled.Span(
                    shifted(span), style(span.emphasis(), bold || block.shape().isHeading())));
        }
        return new Styled(spans);
    }

    private static Style style(Set<Emphasis> emphasis, boolean allBold) {
        boolean bold = allBold || emphasis.contains(Emphasis.BOLD) || emphasis.contains(Emphasis.BIG);
        if (emphasis.contains(Emphasis.STRUCK)) {
            return Style.STRUCK;
        } else if (emphasis.contains(Emphasis.UNDERLINE) || emphasis.contains(Emphasis.MARKED)) {
            return Style.UNDERLINED;
        } else if (emphasis.contains(Emphasis.ITALIC)) {
            return bold ? Style.BOLD_ITALIC : Style.ITALIC;
        }
        return bold ? Style.BOLD : emphasis.contains(Emphasis.SMALL) ? Style.DIM : Style.PLAIN;
    }

    /** Unicode has raised and lowered figures, but not every letter. */
    private static String shifted(Prose.Span span) {
        boolean isRaised = span.emphasis().contains(Emphasis.SUPERSCRIPT);
        if (!isRaised && !span.emphasis().contains(Emphasis.SUBSCRIPT)) {
            return span.text();
        }
        StringBuilder text = new StringBuilder();
        for (char c : span.text().toCharArray()) {
            int place = SIGNS.indexOf(c);
            text.append(place < 0 ? c : (isRaised ? RAISED : LOWERED).charAt(place));
        }
        return text.toString();
    }
}
