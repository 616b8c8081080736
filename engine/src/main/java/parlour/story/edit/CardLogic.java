package parlour.story.edit;

import static parlour.story.edit.BeyondCards.unless;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.edit.Remembered.Sort;
import parlour.story.edit.Requirement.Comparison;
import parlour.story.syntax.Expr;
import parlour.story.syntax.Node;

/**
 * Reads the little logic that cards have. Anything else is {@link BeyondCards}.
 *
 * @param knots the names of the knots, whose visits can be tested
 */
record CardLogic(List<Remembered> things, Set<String> knots) {
    List<Requirement> requirements(@Nullable Expr test) {
        List<Requirement> all = new ArrayList<>();
        if (test instanceof Expr.Chain chain) {
            List<Expr.Link> links = chain.rest();
            // A chain is flat, so "coins > 2 and key" has its comparison as the first link.
            boolean compares = !links.isEmpty() && !links.get(0).operator().equals("&&");
            all.addAll(compares ? List.of(comparison(chain.first(), links.get(0))) : requirements(chain.first()));
            for (Expr.Link link : links.subList(compares ? 1 : 0, links.size())) {
                unless(link.operator().equals("&&"));
                all.addAll(requirements(link.operand()));
            }
        } else if (test instanceof Expr.Unary not && not.operator().equals("!")) {
            all.add(plain(not.operand()).opposite());
        } else if (test != null) {
            all.add(plain(test));
        }
        return all;
    }

    private Requirement plain(Expr test) {
        if (test instanceof Expr.Name name && (knots.contains(name.name()) || is(name.name(), Sort.FACT))) {
            return new Requirement(name.name(), Comparison.IS, 0);
        }
        throw new BeyondCards();
    }

    private Requirement comparison(Expr left, Expr.Link link) {
        if (left instanceof Expr.Name name
                && is(name.name(), Sort.COUNT)
                && link.operand() instanceof Expr.Whole whole) {
            return Stream.of(Comparison.values())
                    .filter(test -> test.sign.equals(link.operator()))
                    .map(test -> new Requirement(name.name(), test, whole.number()))
                    .findFirst()
                    .orElseThrow(BeyondCards::new);
        }
        if (left instanceof Expr.Name name
                && knots.contains(name.name())
                && link.operand().equals(new Expr.Whole(0))) {
            unless(Set.of("==", "!=", ">").contains(link.operator()));
            return link.operator().equals("==") ? plain(left).opposite() : plain(left);
        }
        unless(link.operator().equals("==") && link.operand() instanceof Expr.Truth);
        Requirement fact = plain(left);
        unless(is(fact.subject(), Sort.FACT));
        return ((Expr.Truth) link.operand()).truth() ? fact : fact.opposite();
    }

    CardAction change(Node.Assign assign) {
        String name = assign.variable();
        unless(!assign.declares());
        if (assign.value() instanceof Expr.Truth truth && is(name, Sort.FACT)) {
            return new CardAction.Remembers(name, truth.truth());
        }
        unless(is(name, Sort.COUNT));
        if (assign.value() instanceof Expr.Whole whole) {
            return new CardAction.Counts(name, whole.number(), true);
        } else if (assign.value() instanceof Expr.Chain sum
                && sum.first().equals(new Expr.Name(name))
                && sum.rest().size() == 1
                && sum.rest().get(0).operand() instanceof Expr.Whole by) {
            String sign = sum.rest().get(0).operator();
            unless(sign.equals("+") || sign.equals("-"));
            return new CardAction.Counts(name, sign.equals("+") ? by.number() : -by.number(), false);
        }
        throw new BeyondCards();
    }

    /** Where each number of a roll leads. */
    List<String> chance(Node.Conditional roll) {
        List<Node.Branch> branches = roll.branches();
        Expr die = new Expr.Call("RANDOM", List.of(new Expr.Whole(1), new Expr.Whole(branches.size())));
        unless(die.equals(roll.subject()) && branches.size() > 1);
        List<String> targets = new ArrayList<>();
        for (Node.Branch branch : branches) {
            unless(branch.test() == null || branch.test().equals(new Expr.Whole(targets.size() + 1)));
            unless(branch.content().size() == 2);
            targets.add(target(branch.content().get(1)));
        }
        return targets;
    }

    String target(Node node) {
        if (node instanceof Node.Divert divert
                && divert.kind() == Node.Divert.Kind.JUMP
                && divert.arguments().isEmpty()
                && !divert.target().equals("DONE")) {
            return divert.target();
        }
        throw new BeyondCards();
    }

    /** The words of some text and printed things, as a card shows them. */
    String words(List<Node> nodes) {
        StringBuilder words = new StringBuilder();
        for (Node node : nodes) {
            if (node instanceof Node.Text text) {
                unless(things.stream().noneMatch(thing -> text.text().contains(thing.token())));
                unless(InkText.oneLine(text.text())
                        .equals(text.text().replace('\t', ' ').strip()));
                words.append(CardMarkup.typed(text.text()).orElseThrow(BeyondCards::new));
            } else {
                unless(node instanceof Node.Print print && print.value() instanceof Expr.Name);
                words.append(token(((Expr.Name) ((Node.Print) node).value()).name()));
            }
        }
        return InkText.oneLine(words.toString());
    }

    private String token(String name) {
        Remembered thing = things.stream()
                .filter(any -> any.name().equals(name))
                .findFirst()
                .orElseThrow(BeyondCards::new);
        unless(things.stream().filter(any -> any.title().equals(thing.title())).count() == 1);
        return thing.token();
    }

    boolean is(String name, Sort sort) {
        return things.stream().anyMatch(thing -> thing.name().equals(name) && thing.sort() == sort);
    }
}
