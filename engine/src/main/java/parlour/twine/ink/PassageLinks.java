package parlour.twine.ink;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Terms;

/**
 * The links of one passage, as the choices that end its knot. Twine decides on a link where it stands, and ink at the
 * end, so a choice repeats its conditions only where their answers cannot have changed. Any other has a flag, which the
 * text sets as it passes.
 */
final class PassageLinks {
    /**
     * One choice.
     *
     * @param conditions those of the branches that it is in
     * @param revealed whether it appears only when something else shows it
     * @param since the number of the first construct that its conditions were asked at
     * @param place the number of the construct at which it stands on the page
     */
    record Offer(Link link, List<Term> conditions, boolean revealed, int since, int place) {}

    private record Context(List<Term> conditions, boolean revealed, boolean clicked, int since, int place) {}

    private final List<Offer> offers = new ArrayList<>();
    private final IdentityHashMap<Link, Offer> byLink = new IdentityHashMap<>();
    private final Map<String, List<Hook>> hooks = new HashMap<>();
    private final Map<String, int[]> extents = new HashMap<>();
    private final Map<String, Integer> lastSet = new HashMap<>();
    private final Set<String> shown = new HashSet<>();
    private final IdentityHashMap<Link, Boolean> withdrawable = new IdentityHashMap<>();
    private final Map<String, List<Link>> putInto = new HashMap<>();
    private int count;

    PassageLinks(List<Construct> page) {
        Constructs.all(page, Hook.class)
                .forEach(hook -> hooks.computeIfAbsent(hook.name(), name -> new ArrayList<>())
                        .add(hook));
        List<Revision> revisions = Constructs.all(page, Revision.class);
        for (Revision revision : revisions) {
            if (revision.kind() == Revision.Kind.SHOW) {
                shown.add(revision.hook());
            } else {
                putInto.computeIfAbsent(revision.hook(), name -> new ArrayList<>())
                        .addAll(Constructs.all(revision.content(), Link.class));
            }
        }
        revisions.forEach(revision -> withdrawnBy(revision).forEach(link -> withdrawable.put(link, true)));
        // The first time round finds where each hook is, which the links put into it need to know.
        for (int round = 0; round < 2; round++) {
            count = 0;
            offers.clear();
            collect(page, new Context(List.of(), false, false, Integer.MAX_VALUE, -1));
        }
        offers.sort(Comparator.comparingInt(Offer::place));
        offers.forEach(offer -> byLink.put(offer.link(), offer));
    }

    /** The choices, in the order that the page shows their links. */
    List<Offer> offers() {
        return offers;
    }

    /** The choice of a link, if it has a flag. */
    Optional<Offer> flagged(Link link) {
        return Optional.ofNullable(byLink.get(link)).filter(this::needsFlag);
    }

    /** Whether a choice is on offer from the start of the passage, whatever happens in it. */
    static boolean isSure(Offer offer) {
        return !offer.revealed() && offer.conditions().isEmpty();
    }

    List<Hook> hooksCalled(String name) {
        return name.isEmpty() ? List.of() : hooks.getOrDefault(name, List.of());
    }

    /** The links that a revision takes off the page: those in its hook, and those that others have put there. */
    List<Link> withdrawnBy(Revision revision) {
        List<Link> links = new ArrayList<>();
        if (revision.kind() == Revision.Kind.REPLACE && !revision.hook().isEmpty()) {
            hooksCalled(revision.hook()).forEach(hook -> links.addAll(Constructs.all(hook.content(), Link.class)));
            links.addAll(putInto.getOrDefault(revision.hook(), List.of()));
        }
        return links;
    }

    /** Whether some choice is always left, so that the knot needs no ending to fall back on. */
    boolean alwaysOffers(List<Construct> content) {
        return content.stream().anyMatch(construct -> {
            if (construct instanceof Link link) {
                return link.guard().equals(Terms.TRUE) && !isUsedUp(link) && !withdrawable.containsKey(link);
            }
            return construct instanceof Conditional conditional
                    ? conditional.hasElse() && conditional.parts().stream().allMatch(this::alwaysOffers)
                    : construct instanceof Jump || alwaysOffers(Constructs.wrapped(construct));
        });
    }

    /** Whether clicking a link leaves the player in the passage without it. */
    static boolean isUsedUp(Link link) {
        return link.once() && !Constructs.alwaysLeave(link.action());
    }

    private boolean needsFlag(Offer offer) {
        List<Term> used = new ArrayList<>();
        offer.conditions().forEach(condition -> condition.walk(used::add));
        return offer.revealed()
                || isUsedUp(offer.link())
                || withdrawable.containsKey(offer.link())
                || used.stream()
                        .anyMatch(term -> term.is("random")
                                || term.is("either")
                                || term.is("random item")
                                || term.is("turns")
                                || (term instanceof Term.Named variable
                                        && lastSet.getOrDefault(variable.name(), -1) > offer.since()));
    }

    private void collect(List<Construct> content, Context context) {
        for (Construct construct : content) {
            int number = ++count;
            int place = context.place() < 0 ? number : context.place();
            if (construct instanceof Assignment set) {
                lastSet.merge(set.variable(), context.clicked() ? Integer.MAX_VALUE : number, Math::max);
            } else if (construct instanceof TextBox box) {
                lastSet.merge(box.variable(), context.clicked() ? Integer.MAX_VALUE : number, Math::max);
            } else if (construct instanceof Dialog dialog) {
                dialog.links().forEach(link -> collect(link.parts().get(1), context));
            } else if (construct instanceof Link link) {
                offers.add(new Offer(link, context.conditions(), context.revealed(), context.since(), place));
                if (!Constructs.alwaysLeave(link.action()) || Constructs.has(link.action(), Link.class)) {
                    collect(link.action(), new Context(List.of(), true, true, number, context.place()));
                }
            } else if (construct instanceof Conditional conditional) {
                collectBranches(conditional, context, number);
            } else if (construct instanceof Hook hook) {
                if (!hook.hidden() || shown.contains(hook.name())) {
                    collect(
                            hook.content(),
                            hook.hidden() ? new Context(List.of(), true, true, number, context.place()) : context);
                }
                extents.put(hook.name(), new int[] {place, context.place() < 0 ? count : place});
            } else if (construct instanceof Revision revision) {
                int[] extent = extents.getOrDefault(revision.hook(), new int[] {context.place(), context.place()});
                int at = extent[revision.kind() == Revision.Kind.APPEND ? 1 : 0];
                collect(
                        revision.content(),
                        new Context(context.conditions(), context.revealed(), context.clicked(), context.since(), at));
            } else {
                Context inside = construct instanceof Loop
                        ? new Context(List.of(), true, context.clicked(), number, context.place())
                        : context;
                construct.parts().forEach(part -> collect(part, inside));
            }
        }
    }

    private void collectBranches(Conditional conditional, Context context, int number) {
        List<Term> before = new ArrayList<>(context.conditions());
        for (Branch branch : conditional.branches()) {
            List<Term> conditions = new ArrayList<>(before);
            conditions.add(branch.condition());
            conditions.removeIf(Terms.TRUE::equals);
            // Repeating a long chain of conditions on a choice would be harder to read than a flag.
            boolean tooMany = conditions.size() > 4;
            if (!conditions.contains(Terms.FALSE)) {
                collect(
                        branch.content(),
                        new Context(
                                tooMany ? List.of() : conditions,
                                context.revealed() || tooMany,
                                context.clicked(),
                                Math.min(number, context.since()),
                                context.place()));
            }
            if (before.size() <= 5 || branch.condition().equals(Terms.TRUE)) {
                before.add(Terms.not(branch.condition()));
            }
        }
    }
}
