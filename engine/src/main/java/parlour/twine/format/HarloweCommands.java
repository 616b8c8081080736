package parlour.twine.format;

import java.util.List;
import java.util.Set;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** The Harlowe macros that stand alone in a passage. */
final class HarloweCommands {
    private static final Set<String> ONLY_LOOKS = HtmlMarkup.words("enchant change animate scroll");

    private final Harlowe format;
    private final Statements statements;
    private final String source;

    HarloweCommands(Harlowe format, String source) {
        this.format = format;
        this.statements = format.statements;
        this.source = source;
    }

    /** What a macro or a variable does where it stands. */
    List<Construct> run(Term macro) {
        boolean sets = macro.is("set") || macro.is("put");
        List<Construct> done = sets ? Constructs.of() : statements.takePending();
        done.addAll(macro instanceof Call call ? command(call) : statements.print(macro, source));
        return done;
    }

    private List<Construct> command(Call macro) {
        List<Term> given = macro.arguments();
        Term first = given.isEmpty() ? new Quoted("") : given.get(0);
        Term last = given.isEmpty() ? first : given.get(given.size() - 1);
        if (ONLY_LOOKS.contains(macro.name()) || HarloweHooks.isStyle(macro)) {
            format.loseStyling();
            return Constructs.of();
        }
        return switch (macro.name()) {
            case "set", "put" -> set(given);
            case "print" -> statements.print(first, source);
            case "verbatimprint", "v6mprint" -> Constructs.of(new Print(first, source));
            case "display" -> format.include(first, source);
            case "goto", "redirect" -> statements.jump(first, source);
            case "undo" -> statements.jump(Terms.BACK, source);
            case "restart", "reload" -> Constructs.of(new Attachment("RESTART", "", ""));
            case "linkgoto" -> format.link(statements.print(first, source), last, Constructs.of(), source);
            case "linkundo" -> format.link(statements.print(first, source), Terms.BACK, Constructs.of(), source);
            case "linkshow" ->
                Constructs.of(
                        new Link(statements.print(first, source), revise(Revision.Kind.SHOW, given), true, Terms.TRUE));
            case "clickgoto", "mouseovergoto", "mouseoutgoto" ->
                format.clicks.on(first, statements.jump(last, source), true, source);
            case "show", "rerun" -> revise(Revision.Kind.SHOW, given);
            case "hide" -> revise(Revision.Kind.REPLACE, given);
            case "gotourl", "openurl" ->
                StoryFormat.isWebAddress(first.printed())
                        ? Constructs.of(new Attachment("LINKOPEN", first.printed(), ""))
                        : unknown();
            case "alert",
                    "dialog",
                    "inputbox",
                    "input",
                    "forceinputbox",
                    "forceinput",
                    "dropdown",
                    "checkbox",
                    "cyclinglink",
                    "seqlink" -> control(macro);
            case "stop" -> Constructs.of();
            default -> {
                if (HarloweHooks.isChanger(macro)) {
                    yield Constructs.of(new Loss(Message.of("twine.unattached"), source));
                }
                yield first.is("unreadable") || !HarloweValues.givesValue(macro)
                        ? unknown()
                        : statements.print(macro, source);
            }
        };
    }

    private List<Construct> set(List<Term> changes) {
        List<Construct> done = Constructs.of();
        for (Term change : changes) {
            List<Term> sides = change.is("to") ? change.arguments() : List.of(Terms.NOTHING, change);
            done.addAll(statements.assign(sides.get(0), sides.get(1), source));
        }
        return done;
    }

    private static List<Construct> revise(Revision.Kind kind, List<Term> hooks) {
        List<Construct> revisions = Constructs.of();
        hooks.stream()
                .filter(hook -> hook.is("hook"))
                .forEach(hook -> revisions.add(new Revision(kind, Clicks.nameOf(hook), Constructs.of())));
        return revisions;
    }

    /** A box, a menu or a dialog, which may begin by naming its variable. */
    private List<Construct> control(Call macro) {
        List<Term> given = macro.arguments();
        boolean bound = !given.isEmpty() && given.get(0).is("bind");
        Term variable = bound ? given.get(0).arguments().get(0) : new Named(format.newVariable("answer"));
        List<Term> rest = given.subList(bound ? 1 : 0, given.size());
        Term last = rest.isEmpty() ? new Quoted("") : rest.get(rest.size() - 1);
        Term text =
                last instanceof Numeral || last.printed().matches("=*[^=]{0,60}=+|=+[^=]+|X+") ? new Quoted("") : last;
        List<Construct> done = Constructs.of();
        switch (macro.name()) {
            case "inputbox", "input" -> done.addAll(statements.textBox(variable, text, source));
            case "forceinputbox", "forceinput" -> {
                done.addAll(statements.assign(variable, last, source));
                done.addAll(statements.print(last, source));
            }
            case "dropdown" -> done.add(statements.menu(variable, rest, rest, source));
            case "cyclinglink", "seqlink" ->
                done.addAll(statements.cycle(variable, rest, macro.is("cyclinglink"), source));
            case "checkbox" -> {
                done.addAll(statements.print(last, source));
                done.add(statements.yesOrNo(variable, Terms.TRUE, Terms.FALSE, source));
            }
            default -> {
                done.add(new LineEnd());
                done.addAll(statements.print(rest.isEmpty() ? last : rest.get(0), source));
                done.add(new LineEnd());
                if (bound && rest.size() > 1) {
                    done.add(statements.menu(
                            variable, rest.subList(1, rest.size()), rest.subList(1, rest.size()), source));
                }
            }
        }
        return done;
    }

    private List<Construct> unknown() {
        return Constructs.of(new Loss(
                Message.of("twine.unknownMacro", source.substring(0, source.indexOf(':') + 1) + ")"), source));
    }
}
