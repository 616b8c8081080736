package parlour.twine.ink;

import static parlour.twine.ink.Untranslatable.attempt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Terms;

/** Writes a conditional in the shortest form that holds it: not at all, in braces within a line, or as a block. */
final class ConditionalWriter {
    private final InkStory story;
    private final ContentWriter content;
    private final PassageLinks links;
    private final LinkLines linkLines;

    ConditionalWriter(InkStory story, ContentWriter content, PassageLinks links, LinkLines linkLines) {
        this.story = story;
        this.content = content;
        this.links = links;
        this.linkLines = linkLines;
    }

    /** @param following the words that come straight after it on its line, if any */
    void write(Conditional conditional, String following, InkLines out) {
        List<Branch> branches = new ArrayList<>();
        for (Branch branch : conditional.branches()) {
            if (attempt(() -> story.expressions.test(branch.condition())).isEmpty()) {
                content.lose("twine.untested", branch.source(), out);
            }
            story.expressions
                    .testedTooSoon(branch.condition())
                    .forEach(name ->
                            story.remark(content.passage(), new Loss(Message.of("twine.testedTooSoon", name), "")));
            boolean reachable = branches.isEmpty()
                    || !branches.get(branches.size() - 1).condition().equals(Terms.TRUE);
            if (reachable && !branch.condition().equals(Terms.FALSE)) {
                branches.add(branch);
            }
        }
        boolean endsLine = !branches.isEmpty()
                && branches.stream().allMatch(branch -> isSilent(branch.content()))
                && Constructs.has(List.of(conditional), LineEnd.class);
        while (!branches.isEmpty() && isSilent(branches.get(branches.size() - 1).content())) {
            branches.remove(branches.size() - 1);
        }
        if (branches.isEmpty()) {
            content.write(
                    List.of(
                            endsLine
                                    ? new LineEnd()
                                    : new Words(Constructs.has(List.of(conditional), Words.class) ? " " : "")),
                    out);
        } else if (branches.get(0).condition().equals(Terms.TRUE)) {
            content.write(branches.get(0).content(), out);
        } else if (branches.size() <= (out.hasText() || !following.isEmpty() || out.isPiece ? 12 : 2)
                && branches.stream().allMatch(branch -> areInline(branch.content()))) {
            out.braces(inline(branches, !out.hasText() && !out.continues && !out.isPiece));
        } else if (branches.size() == 1 && divertOf(branches.get(0)).isPresent()) {
            out.ownLine("{" + content.test(branches.get(0).condition()) + ": "
                    + divertOf(branches.get(0)).orElseThrow() + "}");
        } else if (!out.isPiece) {
            block(branches, following, out);
        }
    }

    /** The one line of a branch that does nothing but leave. */
    private Optional<String> divertOf(Branch branch) {
        List<Construct> steps = branch.content().stream()
                .filter(step -> !isSilent(List.of(step)))
                .toList();
        return steps.size() == 1 && steps.get(0) instanceof Jump jump
                ? attempt(() -> story.history.jump(jump.passage(), story.expressions))
                        .filter(lines -> lines.size() == 1)
                        .map(lines -> lines.get(0))
                : Optional.empty();
    }

    private String inline(List<Branch> branches, boolean startsLine) {
        String text = piece(branches.get(0).content());
        String ink = content.test(branches.get(0).condition()) + (startsLine ? ": " + text.stripLeading() : ":" + text);
        if (branches.size() == 1) {
            return ink;
        }
        List<Branch> rest = branches.subList(1, branches.size());
        // Inky refuses an empty first branch, but not an empty string.
        return ink + (text.isBlank() ? "{\"\"}" : "") + "|"
                + (rest.get(0).condition().equals(Terms.TRUE)
                        ? piece(rest.get(0).content())
                        : "{" + inline(rest, false) + "}");
    }

    private void block(List<Branch> branches, String following, InkLines out) {
        boolean hasElse = branches.get(branches.size() - 1).condition().equals(Terms.TRUE);
        boolean chain = branches.size() > (hasElse ? 2 : 1);
        out.statement(chain ? "{" : "{" + content.test(branches.get(0).condition()) + ":");
        boolean before = out.continues;
        boolean after = hasElse || before;
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            if (chain || i > 0) {
                out.statement("- " + (branch.condition().equals(Terms.TRUE) ? "else" : content.test(branch.condition()))
                        + ":");
            }
            out.continues = before;
            out.indented(() -> {
                content.write(branch.content(), out);
                if (!following.isEmpty() && !before) {
                    out.words(following.startsWith(" ") ? " " : "");
                    out.glue();
                }
            });
            after &= out.continues;
        }
        out.statement("}");
        out.continues = after;
    }

    /** Content as part of a line. */
    String piece(List<Construct> inside) {
        InkLines piece = InkLines.within();
        content.write(inside, piece);
        return piece.piece();
    }

    private boolean areInline(List<Construct> inside) {
        return inside.stream().allMatch(this::isInline);
    }

    /** Whether a construct can be written within a line. */
    boolean isInline(Construct construct) {
        if (construct instanceof Print print) {
            return attempt(() -> content.printed(print.value())).isPresent();
        } else if (construct instanceof Link link) {
            return links.flagged(link).isEmpty() && areInline(link.label());
        } else if (construct instanceof Conditional conditional) {
            return conditional.branches().size() <= 12
                    && conditional.branches().stream()
                            .allMatch(branch -> areInline(branch.content())
                                    && attempt(() -> story.expressions.test(branch.condition()))
                                            .isPresent());
        }
        boolean wraps = construct instanceof Hook
                || (construct instanceof Styled styled && !styled.tag().equals("hr"));
        return construct instanceof Words || (wraps && areInline(Constructs.wrapped(construct)));
    }

    /** Whether content comes to nothing in the text, as a branch that holds only a menu does. */
    private boolean isSilent(List<Construct> inside) {
        return inside.stream().allMatch(construct -> {
            if (construct instanceof Words words) {
                return words.text().isBlank() || linkLines.isMenu(words);
            } else if (construct instanceof Link link) {
                return linkLines.isMenu(link)
                        && links.flagged(link).isEmpty()
                        && link.label().stream()
                                .allMatch(part -> ContentWriter.keptOfMenu(part).isEmpty());
            } else if (construct instanceof Conditional conditional) {
                return conditional.branches().stream()
                        .allMatch(branch -> isSilent(branch.content())
                                && attempt(() -> story.expressions.test(branch.condition()))
                                        .isPresent());
            }
            boolean wraps = construct instanceof Hook
                    || (construct instanceof Styled styled && !styled.tag().equals("hr"));
            return construct instanceof LineEnd || (wraps && isSilent(Constructs.wrapped(construct)));
        });
    }
}
