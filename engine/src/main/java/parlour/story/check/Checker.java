package parlour.story.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.check.Search.Status;
import parlour.story.files.StoryFiles;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.story.program.Scene;
import parlour.story.run.Runner;
import parlour.text.Message;

/** Finds a story's endings and problems, within a budget. One checker can serve many threads. */
public final class Checker {
    /** The share of the time that goes on proof. If that does not finish, the rest goes on roaming. */
    private static final double PROOF_SHARE = 0.85;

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

    /** Compiles a story and checks it. The time that compiling takes comes out of the budget. */
    public Report check(StoryFiles files) {
        Allowance whole = allowance();
        return check(Ink.compile(files), whole);
    }

    /** Checks a story if it compiled, and otherwise reports its mistakes. Either way the report has every warning. */
    public Report check(Compilation compilation) {
        return check(compilation, allowance());
    }

    private Report check(Compilation compilation, Allowance whole) {
        List<Problem> written = Proofreader.read(compilation);
        return compilation
                .program()
                .map(Story::of)
                .map(story -> check(story, story.runner(), whole).with(written))
                .orElseGet(() -> Report.unsearched(written, List.of()));
    }

    /** Searches a program, without the warnings that need its source. It stops early, with a partial verdict, if its clock calls time. */
    public Report check(Program program) {
        Story story = Story.of(program);
        return check(story, story.runner());
    }

    /** Checks a story with a runner that may have a smaller budget a turn than players get. */
    Report check(Story story, Runner runner) {
        return check(story, runner, allowance());
    }

    private Allowance allowance() {
        return new Allowance(clock, clock.nanoTime(), budget.time().toNanos());
    }

    private Report check(Story story, Runner runner, Allowance whole) {
        Allowance forProof = whole.next(PROOF_SHARE);
        CheckContext context = new CheckContext(story, runner, budget, forProof, watcher);
        Proof proof = new Proof(context, forProof);
        Status status = prove(proof);
        if (status != Status.FINISHED) {
            roam(context, whole);
        }
        Findings findings = context.findings();
        boolean complete = status == Status.FINISHED && proof.doubts().isEmpty();
        List<Problem> problems = new ArrayList<>(findings.problems());
        List<Remark> remarks = new ArrayList<>(proof.doubts());
        if (complete && !findings.showedAnything() && problems.isEmpty()) {
            problems.add(nothingShown(story.program()));
        } else if (complete) {
            problems.addAll(context.text().unreachablePassages());
        } else if (status == Status.OUT_OF_TIME) {
            remarks.add(Remark.of(
                    Remark.Kind.OUT_OF_TIME,
                    proof.knowsPlot() ? Message.of("check.textOutOfTime") : Message.of("check.outOfTime")));
        } else if (status == Status.OUT_OF_MEMORY) {
            remarks.add(Remark.of(
                    Remark.Kind.OUT_OF_MEMORY,
                    proof.knowsPlot() ? Message.of("check.textOutOfMemory") : Message.of("check.outOfMemory")));
        }
        if (status != Status.FINISHED) {
            remarks.addAll(context.census().remarks());
        }
        if (proof.seemsEndless()) {
            remarks.add(Remark.of(Remark.Kind.ENDLESS, Message.of("check.endless")));
        }
        Coverage coverage = context.text().coverage(complete);
        return new Report(complete, context.states(), findings.endings(), problems, coverage, remarks);
    }

    /** A story with knots most likely lacks its first divert, which is a beginner's first surprise. */
    private static Problem nothingShown(Program program) {
        Optional<Scene> knot = program.scenes().stream()
                .filter(scene -> scene.kind() == Scene.Kind.KNOT)
                .findFirst();
        Message wording = knot.map(first -> Message.of("check.neverStarts", first.name()))
                .orElseGet(() -> Message.of("check.empty"));
        return Problem.at(Problem.Kind.NOTHING_SHOWN, program, program.start(), wording, Optional.empty());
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

    private static void roam(CheckContext context, Allowance allowance) {
        try {
            context.scout(Long.MAX_VALUE, allowance);
        } catch (OutOfMemoryError full) {
            context.landmarks().forget();
        }
    }
}
