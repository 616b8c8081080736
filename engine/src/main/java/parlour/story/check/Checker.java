package parlour.story.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import parlour.story.Compilation;
import parlour.story.check.Search.Status;
import parlour.story.play.Story;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Scene;
import parlour.story.run.Runner;

/** Finds a story's endings and problems, within a budget. One checker can serve many threads. */
public final class Checker {
    /** The share of the time that goes on proof. If that does not finish, the rest goes on roaming. */
    private static final double PROOF_SHARE = 0.75;

    private final Budget budget;
    private final Timekeeper clock;
    private final Consumer<Progress> watcher;

    /** A checker that spends at most a budget on each story. */
    public Checker(Budget budget, Timekeeper clock) {
        this(budget, clock, progress -> {});
    }

    private Checker(Budget budget, Timekeeper clock, Consumer<Progress> watcher) {
        this.budget = budget;
        this.clock = clock;
        this.watcher = watcher;
    }

    /** A checker that says now and then how far it has got. */
    public Checker watchedBy(Consumer<Progress> newWatcher) {
        return new Checker(budget, clock, newWatcher);
    }

    /** Checks a story if it compiled, and otherwise reports its mistakes. */
    public Report check(Compilation compilation) {
        return compilation.program().map(this::check).orElseGet(() -> {
            List<Problem> mistakes = compilation.errors().stream()
                    .map(error -> new Problem(
                            Problem.Kind.SYNTAX, error, error.position().line(), "", Optional.empty()))
                    .toList();
            return new Report(false, 0, List.of(), mistakes, new Coverage(0, 0, Set.of()), List.of());
        });
    }

    /** Checks a story. It stops early, with a partial verdict, if its clock calls time. */
    public Report check(Program program) {
        Story story = Story.of(program);
        return check(story, story.runner());
    }

    /** Checks a story with a runner that may have a smaller budget a turn than players get. */
    Report check(Story story, Runner runner) {
        Allowance whole = new Allowance(clock, clock.nanoTime(), budget.time().toNanos());
        Allowance forProof = whole.first(PROOF_SHARE);
        CheckContext inquiry = new CheckContext(story, runner, budget, forProof, watcher);
        Proof proof = new Proof(inquiry, forProof);
        Status status = prove(proof);
        if (status != Status.FINISHED) {
            roam(inquiry, whole);
        }
        Findings findings = inquiry.findings();
        boolean complete = status == Status.FINISHED && findings.doubts().isEmpty();
        List<Problem> problems = new ArrayList<>(findings.problems());
        List<String> remarks = new ArrayList<>(findings.doubts());
        if (complete) {
            problems.addAll(inquiry.text().unreachablePassages());
        } else if (status != Status.FINISHED) {
            remarks.add("The search ran out of " + (status == Status.OUT_OF_TIME ? "time" : "memory")
                    + ", so there may be more endings and problems, and shorter ways to these.");
        }
        Coverage coverage = inquiry.text().coverage(complete);
        if (complete && neverLeavesTheTop(inquiry, coverage)) {
            remarks.add("Play starts above the first knot, so put a divert such as \"-> start\" there.");
        }
        if (proof.seemsEndless()) {
            remarks.add(
                    "This story has no \"-> END\" and no ending was found, so it is taken to be endless by design.");
        }
        return new Report(complete, inquiry.states(), findings.endings(), problems, coverage, remarks);
    }

    /** Whether a story stops at once because nothing leads into its knots, which is a beginner's first surprise. */
    private static boolean neverLeavesTheTop(CheckContext inquiry, Coverage coverage) {
        Program program = inquiry.program();
        boolean hasNoWayOut = IntStream.range(0, program.size())
                .filter(address -> program.sceneAt(address).kind() == Scene.Kind.TOP)
                .mapToObj(program::instruction)
                .noneMatch(step -> step.op() == Op.END || step.op() == Op.CHOICE || step.op() == Op.JUMP);
        return hasNoWayOut
                && inquiry.states() == 1
                && !coverage.unreachableScenes().isEmpty();
    }

    // Memory is budgeted by estimate, and a single turn can make huge strings. A search holds nearly all of it and is
    // dropped whole, so the findings outlive the error.
    private static Status prove(Proof proof) {
        try {
            return proof.run();
        } catch (OutOfMemoryError full) {
            return Status.OUT_OF_MEMORY;
        }
    }

    private static void roam(CheckContext inquiry, Allowance allowance) {
        try {
            new Roamer(inquiry).roam(allowance);
        } catch (OutOfMemoryError full) {
            inquiry.landmarks().forget();
        }
    }
}
