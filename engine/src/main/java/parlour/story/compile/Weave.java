package parlour.story.compile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.syntax.Node;
import parlour.text.Message;
import parlour.text.Position;

/** Compiles one level of choices and gathers, and joins each loose end to the gather that catches it. */
final class Weave {
    /** How many gathers with nothing between them may nest, which is far more than any story has. */
    private static final int EMPTY_GATHERS = 4;

    /** A choice or gather whose content ends without saying where to go. */
    private record LooseEnd(Node.WeavePoint point, Container container) {}

    private final ContentCompiler compiler;
    private final Container root;
    private final List<LooseEnd> looseEnds = new ArrayList<>();

    /** Holds the gathers that play falls into one after another: the root, or the last gather that follows choices. */
    private Container spine;
    /** Holds the choices that are being offered: the root or the last gather. */
    private Container section;
    /** Takes the text and logic: the section or the last choice's body. */
    private Container current;

    private boolean sectionHasChoices;
    private int emptyGathers;
    private int choices;
    private int gathers;

    private Weave(ContentCompiler compiler, Container root) {
        this.compiler = compiler;
        this.root = root;
        this.spine = root;
        this.section = root;
        this.current = root;
    }

    /** Compiles the body of a knot, stitch or function, or the top of the story. */
    static void compile(ContentCompiler compiler, List<Node> nodes, Container into) {
        new Weave(compiler, into).weave(nodes, 1);
    }

    /** Compiles a branch of a conditional or a part of a sequence. No gather outside the braces catches its choices. */
    static void compileInBraces(ContentCompiler compiler, List<Node> nodes, Container into) {
        for (LooseEnd end : new Weave(compiler, into).weave(nodes, 0)) {
            if (!leaves(end.container)) {
                compiler.diagnostics.error(end.point.at(), Message.of("compile.choiceInBraces"));
            }
        }
    }

    private static boolean leaves(Container body) {
        Deque<Container> unseen = new ArrayDeque<>(List.of(body));
        while (!unseen.isEmpty()) {
            Container container = unseen.pop();
            unseen.addAll(container.aside());
            for (Code code : container.content()) {
                if (code instanceof Container child) {
                    unseen.add(child);
                } else if (code == Command.END
                        || code == Command.DONE
                        || code == Command.TUNNEL_RETURN
                        || isAuthorsJump(code)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isAuthorsJump(Code code) {
        if (code instanceof Code.Divert divert) {
            return divert.style() == Code.Style.JUMP
                    && !divert.to().container().label().isEmpty();
        }
        return code instanceof Code.VariableDivert divert
                && divert.style() == Code.Style.JUMP
                && !divert.variable().equals(Code.RETURN_VARIABLE);
    }

    /** Compiles the weave of a depth or, for 0, of the depth of its first choice or gather. Deeper ones nest in it. */
    private List<LooseEnd> weave(List<Node> nodes, int ownDepth) {
        int depth = ownDepth;
        int next = 0;
        while (next < nodes.size()) {
            Node node = nodes.get(next);
            if (node instanceof Node.WeavePoint point && depth > 0 && point.depth() > depth) {
                int start = next;
                while (next < nodes.size()
                        && !(nodes.get(next) instanceof Node.WeavePoint later && later.depth() <= depth)) {
                    next++;
                }
                nest(nodes.subList(start, next));
                continue;
            }
            next++;
            if (node instanceof Node.WeavePoint point) {
                depth = depth == 0 ? point.depth() : depth;
                weavePoint(point);
            } else {
                compiler.compile(node, new Emitter(current, node.at()));
                if (node instanceof Node.Divert divert
                        && divert.kind() == Node.Divert.Kind.JUMP
                        && !sectionHasChoices) {
                    tieOffPrevious();
                }
            }
        }
        return looseEnds;
    }

    private void nest(List<Node> nodes) {
        Position at = nodes.get(0).at();
        Container inner = new Emitter(current, at).open("").into();
        tieOffPrevious();
        compiler.nested(at, () -> looseEnds.addAll(new Weave(compiler, inner).weave(nodes, 0)));
    }

    private void weavePoint(Node.WeavePoint point) {
        Container container = compiler.names.containerOf(point);
        if (point instanceof Node.Choice choice) {
            if (!sectionHasChoices) {
                tieOffPrevious();
            }
            container.name(compiler.names.numbered("c-", choices++));
            section.addAside(container);
            new ChoiceCompiler(compiler, choice, container).compile(new Emitter(section, choice.at()));
            sectionHasChoices = true;
        } else {
            container.name(point.label().isEmpty() ? compiler.names.numbered("g-", gathers++) : point.label());
            gather(point, container);
        }
        current = container;
        looseEnds.add(new LooseEnd(point, container));
    }

    private void gather(Node.WeavePoint gather, Container container) {
        if (sectionHasChoices) {
            root.addAside(container);
            spine = container;
        } else {
            // Play falls in from the gather above. If that is empty, ink counts a visit to it
            // on a divert to this one.
            tieOffPrevious();
            emptyGathers = section.size() == 0 ? emptyGathers + 1 : 0;
            (emptyGathers > 0 && emptyGathers <= EMPTY_GATHERS ? section : spine).add(container, gather.at());
        }
        looseEnds.forEach(end -> Emitter.atEndOf(end.container).jump(Place.of(container)));
        looseEnds.clear();
        section = container;
        sectionHasChoices = false;
    }

    private void tieOffPrevious() {
        if (!looseEnds.isEmpty()
                && looseEnds.get(looseEnds.size() - 1).container.equals(current)) {
            looseEnds.remove(looseEnds.size() - 1);
        }
    }
}
