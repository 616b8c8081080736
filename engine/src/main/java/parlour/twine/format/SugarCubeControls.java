package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import parlour.twine.format.SugarCubeMacro.Clause;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** SugarCube's boxes and menus. Ink has no forms, so each becomes a question that is asked where it stood. */
final class SugarCubeControls {
    private static final String TICK = "check box";
    private static final String RADIO = "radio button";
    private static final String ENTER = "on Enter";

    private final SugarCube format;
    private final Statements statements;
    private final SugarCubeMacro macro;
    private final String source;

    SugarCubeControls(SugarCube format, SugarCubeMacro macro) {
        this.format = format;
        this.statements = format.statements;
        this.macro = macro;
        this.source = macro.first().source();
    }

    /** The control. Those that depend on what follows them are held in a hook until {@link #settle}. */
    List<Construct> read() {
        List<Term> given = new ArrayList<>(arguments(macro.first()));
        given.addAll(List.of(new Quoted(""), new Quoted(""), new Quoted("")));
        Term variable = new SugarCubeExpressions(format, given.get(0).printed(), source).target();
        return switch (macro.first().name()) {
            case "listbox" -> Constructs.of(statements.menu(variable, options(false), options(true), source));
            case "cycle" -> statements.cycle(variable, options(true), true, source);
            case "checkbox" ->
                held(TICK, Constructs.of(statements.yesOrNo(variable, given.get(2), given.get(1), source)));
            case "radiobutton" -> held(RADIO, statements.assign(variable, given.get(1), source));
            default -> {
                List<Construct> box = statements.textBox(variable, given.get(1), source);
                if (!List.of("", "autofocus").contains(given.get(2).printed())) {
                    box.addAll(held(ENTER, statements.jump(given.get(2), source)));
                }
                yield box;
            }
        };
    }

    /** Gives each check box and radio button the words after it, and lets Enter lead on where no link does. */
    static void settle(List<Construct> page) {
        boolean linked =
                Constructs.all(page, Link.class).stream().anyMatch(link -> Constructs.has(link.action(), Jump.class));
        List<Construct> onEnter = Constructs.of();
        List<Dialog> groups = new ArrayList<>();
        settle(page, onEnter, groups);
        page.addAll(linked ? List.of() : onEnter);
    }

    private static void settle(List<Construct> content, List<Construct> onEnter, List<Dialog> groups) {
        for (int i = 0; i < content.size(); i++) {
            if (!(content.get(i) instanceof Hook hook
                    && List.of(TICK, RADIO, ENTER).contains(hook.name()))) {
                content.get(i).parts().forEach(part -> settle(part, onEnter, groups));
                continue;
            }
            List<Construct> control = new ArrayList<>(hook.content());
            hook.content().clear();
            if (hook.name().equals(ENTER)) {
                onEnter.addAll(control);
                continue;
            }
            while (i + 1 < content.size()
                    && (content.get(i + 1) instanceof Words || content.get(i + 1) instanceof Styled)) {
                hook.content().add(content.remove(i + 1));
            }
            if (hook.name().equals(TICK)) {
                hook.content().addAll(control);
            } else {
                addToGroup(hook.content(), control, groups);
            }
        }
    }

    /** Radio buttons in a row that set one variable are one question, asked in the place of the first. */
    private static void addToGroup(List<Construct> place, List<Construct> setting, List<Dialog> groups) {
        List<Assignment> sets = Constructs.all(setting, Assignment.class);
        if (sets.isEmpty()) {
            place.addAll(setting);
            return;
        }
        List<Construct> label = Constructs.plain(place).isEmpty()
                ? Constructs.of(new Print(sets.get(0).value(), sets.get(0).source()))
                : new ArrayList<>(place);
        place.clear();
        List<Construct> last =
                groups.isEmpty() ? List.of() : groups.get(groups.size() - 1).links();
        if (Constructs.all(last, Assignment.class).stream()
                .noneMatch(set -> set.variable().equals(sets.get(0).variable()))) {
            groups.add(new Dialog(Constructs.of()));
            place.add(groups.get(groups.size() - 1));
        }
        groups.get(groups.size() - 1).links().add(new Link(label, setting, false, Terms.TRUE));
    }

    private static List<Construct> held(String kind, List<Construct> control) {
        return Constructs.of(new Hook(kind, false, control));
    }

    private List<Term> arguments(Clause clause) {
        return new SugarCubeExpressions(format, clause.arguments(), source).arguments();
    }

    /** The labels or the values of the options. An option with no value of its own has its label. */
    private List<Term> options(boolean values) {
        List<Term> options = new ArrayList<>();
        for (Clause option : macro.clauses().subList(1, macro.clauses().size())) {
            List<Term> given = arguments(option);
            if (option.name().equals("optionsfrom")) {
                Term array = new SugarCubeExpressions(format, option.arguments(), source).value();
                options.addAll(array.is("array") ? array.arguments() : List.of());
            } else if (!given.isEmpty()) {
                options.add(given.get(
                        values && given.size() > 1 && !given.get(1).printed().equals("selected") ? 1 : 0));
            }
        }
        return options;
    }
}
