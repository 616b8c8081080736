package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** The Harlowe macros that work on the hook or link after them, which it calls changers. */
final class HarloweHooks {
    private static final Set<String> STYLES = HtmlMarkup.words("textstyle textcolour textcolor colour color font css"
            + " background bg align box floatbox button border b4r bordercolour bordercolor b4rcolour b4rcolor bordersize"
            + " b4rsize cornerradius opacity textsize size textindent textrotate textrotatex textrotatey textrotatez"
            + " hoverstyle charstyle linestyle linkstyle enchantin transition t8n transitiontime t8ntime transitiondelay"
            + " t8ndelay transitiondepart t8ndepart transitionarrive t8narrive transitionskip t8nskip collapse nobr"
            + " action verbatim v6m");
    private static final Set<String> LOGIC = HtmlMarkup.words(
            "if unless elseif else hidden hook live after event more for"
                    + " loop replace append prepend link linkreplace linkreveal linkappend linkrepeat linkrerun linkrevealgoto");
    private static final String CLICKS = "(click|mouseover|mouseout)(replace|append|prepend|rerun)?";

    private final Harlowe format;
    private final Nesting out;

    HarloweHooks(Harlowe format, Nesting out) {
        this.format = format;
        this.out = out;
    }

    static boolean isChanger(Term term) {
        return isStyle(term)
                || (term instanceof Call call
                        && (LOGIC.contains(call.name()) || call.name().matches(CLICKS)));
    }

    static boolean isStyle(Term term) {
        return term instanceof Call call
                && (STYLES.contains(call.name())
                        || (call.is("+") && call.arguments().stream().allMatch(HarloweHooks::isStyle)));
    }

    /** Whether a value works on what follows it. True and false do, if a hook touches them. */
    boolean attaches(Term value, boolean touchesHook) {
        Set<Term> given = value instanceof Named variable ? format.firstReading.valuesOf(variable.name()) : Set.of();
        return isChanger(value) || (touchesHook && given.stream().anyMatch(one -> one instanceof Truth));
    }

    /** Adds content as some changers leave it. A condition among them governs all the rest. */
    void add(List<Term> changers, String source, List<Construct> hook) {
        List<Construct> content = hook;
        Term condition = Terms.TRUE;
        boolean conditional = false;
        boolean continues = false;
        for (Term changer : changers) {
            Term first = changer.arguments().isEmpty()
                    ? Terms.TRUE
                    : changer.arguments().get(0);
            if (changer instanceof Named
                    || changer.is("if")
                    || changer.is("unless")
                    || changer.is("elseif")
                    || changer.is("else")) {
                Term test = changer instanceof Named ? changer : changer.is("unless") ? Terms.not(first) : first;
                condition = Terms.apply("and", condition, changer.is("else") ? Terms.TRUE : test);
                conditional = true;
                continues |= changer.is("elseif") || changer.is("else");
            } else if (changer instanceof Call call) {
                content = change(call, source, content);
            }
        }
        if (conditional) {
            branch(new Branch(condition, content, source), continues);
        } else {
            out.addAll(content);
        }
    }

    private List<Construct> change(Call changer, String source, List<Construct> content) {
        List<Term> given = changer.arguments();
        Term first = given.isEmpty() ? new Quoted("") : given.get(0);
        Term last = given.isEmpty() ? first : given.get(given.size() - 1);
        if (changer.name().matches(CLICKS)) {
            boolean replaces = changer.name().endsWith("replace") && first.is("hook");
            if (replaces) {
                content.add(0, new Revision(Revision.Kind.REPLACE, Clicks.nameOf(first), Constructs.of()));
            }
            return format.clicks.on(first, content, !changer.name().endsWith("rerun"), source);
        }
        return switch (changer.name()) {
            case "link", "linkreplace", "linkreveal", "linkappend", "linkrepeat", "linkrerun" -> {
                boolean once = !changer.is("linkrepeat") && !changer.is("linkrerun");
                yield Constructs.of(new Link(format.statements.print(first, source), content, once, Terms.TRUE));
            }
            case "linkrevealgoto" -> format.link(format.statements.print(first, source), last, content, source);
            case "replace" -> Constructs.of(new Revision(Revision.Kind.REPLACE, Clicks.nameOf(first), content));
            case "append" -> Constructs.of(new Revision(Revision.Kind.APPEND, Clicks.nameOf(first), content));
            case "prepend" -> Constructs.of(new Revision(Revision.Kind.PREPEND, Clicks.nameOf(first), content));
            case "hook" -> Constructs.of(new Hook(HarloweExpressions.canonical(first.printed()), false, content));
            case "live", "after" -> Statements.timed(content);
            case "event", "more" -> event(first, source, content);
            case "for", "loop" -> loop(given, source, content);
            case "hidden" -> content;
            default -> styled(changer, content);
        };
    }

    /** An event that waits only for the clock happens at once. Any other is looked for just the once. */
    private static List<Construct> event(Term when, String source, List<Construct> content) {
        if (!when.arguments().isEmpty() && when.arguments().get(0).is("time")) {
            return Statements.timed(content);
        }
        Branch happened = new Branch(when instanceof Quoted ? Terms.TRUE : when, content, source);
        return Constructs.of(new Loss(Message.of("twine.event"), source), new Conditional(List.of(happened)));
    }

    private static List<Construct> loop(List<Term> given, String source, List<Construct> content) {
        if (given.size() < 2
                || !given.get(0).is("each")
                || !(given.get(0).arguments().get(0) instanceof Named item)) {
            return Constructs.of(new Loss(Message.of("twine.loop"), source + "[" + Constructs.plain(content) + "]"));
        }
        Term array = given.get(1).is("each of")
                ? given.get(1).arguments().get(0)
                : new Call("array", given.subList(1, given.size()));
        return Constructs.of(new Loop(item.name(), array, content, source));
    }

    private List<Construct> styled(Call changer, List<Construct> content) {
        String style = changer.is("textstyle") && changer.arguments().size() == 1
                ? changer.arguments().get(0).printed()
                : "";
        String tag = switch (style) {
            case "bold" -> "b";
            case "italic" -> "i";
            case "underline" -> "u";
            case "strike" -> "s";
            case "superscript" -> "sup";
            case "subscript" -> "sub";
            default -> "";
        };
        if (tag.isEmpty()) {
            format.loseStyling();
            return content;
        }
        return Constructs.of(new Styled(tag, content));
    }

    /** Starts a conditional, or continues the last one. Anything may stand between an "if" and its "else". */
    private void branch(Branch branch, boolean continues) {
        Nesting.Level scope = out.enclosing();
        Conditional last = continues ? scope.lastConditional : null;
        List<Construct> here = out.top().content;
        int after = here.size();
        while (after > 0 && isBlank(here.get(after - 1))) {
            after--;
        }
        if (last != null && after > 0 && here.get(after - 1) == last) {
            List<Construct> gap = here.subList(after, here.size());
            if (Constructs.has(gap, LineEnd.class)) {
                last.branches().forEach(earlier -> earlier.content().add(new LineEnd()));
                branch.content().add(0, new LineEnd());
            }
            gap.clear();
            last.branches().add(branch);
            return;
        }
        Conditional next = new Conditional(new ArrayList<>());
        if (last != null) {
            next.branches().add(new Branch(wasTaken(last, scope, branch.source()), Constructs.of(), branch.source()));
        }
        next.branches().add(branch);
        out.add(next);
        scope.lastConditional = next;
    }

    /** Whether a conditional took a branch. Its conditions are asked again, unless their answers may have changed. */
    private Term wasTaken(Conditional earlier, Nesting.Level scope, String source) {
        Term asked = Terms.any(earlier.terms());
        List<Term> used = new ArrayList<>();
        asked.walk(used::add);
        List<Construct> since =
                scope.content.subList(Math.max(0, lastIndexOf(scope.content, earlier)), scope.content.size());
        if (used.stream().noneMatch(term -> term.is("random") || term.is("either"))
                && Constructs.all(since, Assignment.class).stream()
                        .noneMatch(set -> used.contains(new Named(set.variable())))) {
            return asked;
        }
        String taken = format.newVariable("shown");
        earlier.branches().forEach(branch -> branch.content().add(0, new Assignment(taken, Terms.TRUE, source)));
        earlier.branches()
                .add(new Branch(Terms.TRUE, Constructs.of(new Assignment(taken, Terms.FALSE, source)), source));
        return new Named(taken);
    }

    private static int lastIndexOf(List<Construct> constructs, Construct wanted) {
        int at = constructs.size() - 1;
        while (at >= 0 && constructs.get(at) != wanted) {
            at--;
        }
        return at;
    }

    private static boolean isBlank(Construct construct) {
        return construct instanceof LineEnd
                || (construct instanceof Words words && words.text().isBlank());
    }
}
