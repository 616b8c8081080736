package parlour.app.classes;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.LockSupport;
import parlour.app.ErrorLog;
import parlour.app.classes.Assessor.Assessed;
import parlour.app.classes.Works.WorkCopy;
import parlour.classes.Assessment;
import parlour.classes.Assessment.Grade;
import parlour.classes.Work;
import parlour.store.DaemonThreads;
import parlour.store.WorkStore;
import parlour.text.NotFoundException;
import parlour.text.UnavailableException;

/**
 * Works out verdicts in the background, for the work that a teacher is looking at. Every story gets a glance, and one
 * that is very long or not settled by that joins a second queue, so that it delays only others like it.
 */
public final class Assessments implements AutoCloseable {
    private static final Duration GLANCE = Duration.ofMillis(150);
    private static final Duration STUDY = Duration.ofSeconds(3);
    private static final int LONGEST_TO_GLANCE_AT = 128 << 10;

    private final WorkStore store;
    private final Works works;
    private final ErrorLog log;
    private final Lane glances = new Lane("class-glances", Duration.ofMillis(40));
    private final Lane studies = new Lane("class-studies", STUDY);

    Assessments(WorkStore store, Works works, ErrorLog log) {
        this.store = store;
        this.works = works;
        this.log = log;
    }

    /** Starts on whichever of these have changed since they were assessed, and returns at once. */
    public void refresh(Collection<Work> seen) {
        seen.stream().filter(work -> !work.isAssessed()).forEach(work -> glances.add(work, () -> glance(work)));
    }

    /** The same work with assessments of its newest revisions, for a page that cannot do without them. */
    public List<Work> fresh(List<Work> wanted) {
        refresh(wanted);
        return wanted.stream()
                .map(work -> work.isAssessed() ? work : work.with(of(works.newest(work))))
                .toList();
    }

    /** The assessment of a revision, made now if need be, though with only a glance's search. */
    Assessment of(WorkCopy copy) {
        Assessment known = copy.work().assessment();
        return known.revision() == copy.revision()
                ? known
                : assess(copy, GLANCE).assessment();
    }

    @Override
    public void close() {
        glances.thread.shutdownNow();
        studies.thread.shutdownNow();
    }

    private void glance(Work work) {
        WorkCopy copy = works.newest(work);
        if (copy.manuscript().json().length() <= LONGEST_TO_GLANCE_AT) {
            Assessed found = assess(copy, GLANCE);
            store.assess(work.id(), found.assessment());
            if (!found.unfinished()) {
                return;
            }
        }
        studies.add(
                work,
                () -> store.assess(work.id(), assess(works.newest(work), STUDY).assessment()));
    }

    private Assessed assess(WorkCopy copy, Duration time) {
        try {
            return Assessor.assess(copy, works.files(copy), time);
        } catch (UnavailableException | NotFoundException passing) {
            throw passing;
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError fault) {
            String verdict = "Parlour could not check this. Its log has the reason, as "
                    + log.record("assessing a pupil's work", fault) + ".";
            return new Assessed(new Assessment(copy.revision(), 0, 0, 0, Grade.PARTIAL, verdict, false), false);
        }
    }

    /** One thread, with each work in its queue at most once. It rests between jobs, since saves matter more. */
    private final class Lane {
        private final Set<String> waiting = ConcurrentHashMap.newKeySet();
        private final ExecutorService thread;
        private final Duration longestRest;

        Lane(String name, Duration longestRest) {
            this.longestRest = longestRest;
            thread = Executors.newSingleThreadExecutor(new DaemonThreads(name));
        }

        void add(Work work, Runnable job) {
            try {
                if (waiting.add(work.id())) {
                    thread.execute(() -> run(work, job));
                }
            } catch (RejectedExecutionException stopping) {
                // The next server to show this work will find it unassessed.
            }
        }

        private void run(Work work, Runnable job) {
            long start = System.nanoTime();
            try {
                job.run();
            } catch (UnavailableException | NotFoundException awayOrDeleted) {
                // If it is still there, the next look at the class asks again.
            } catch (RuntimeException fault) {
                log.record("assessing a pupil's work", fault);
            } finally {
                waiting.remove(work.id());
            }
            LockSupport.parkNanos(Math.min(2 * (System.nanoTime() - start), longestRest.toNanos()));
        }
    }
}
