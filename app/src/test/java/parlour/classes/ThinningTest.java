package parlour.classes;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ThinningTest {
    private static final Instant START = Instant.parse("2027-01-11T09:00:00Z");

    private final List<WorkRevision> history = new ArrayList<>();
    private long number;

    @Test
    void aYearOfLessonsKeepsTheEndOfEachAndAllOfTheLast() {
        List<Long> ends = new ArrayList<>();
        for (int day = 0; day < 365; day += 3) {
            for (int minute = 0; minute < 40; minute += 2) {
                save(START.plus(Duration.ofDays(day).plusMinutes(minute)), 5_000, Set.of());
            }
            ends.add(number);
        }
        assertThat(history).extracting(WorkRevision::number).containsAll(ends).hasSize(ends.size() + 19);
    }

    @Test
    void aHistoryThatIsTooLargeLosesItsOldestButNeverWhatIsInUse() {
        for (int minute = 0; minute < 20; minute += 2) {
            save(START.plus(Duration.ofMinutes(minute)), 2 << 20, Set.of(2L));
        }
        assertThat(history).extracting(WorkRevision::number).containsExactly(10L, 9L, 8L, 2L);
    }

    private void save(Instant now, long bytes, Set<Long> inUse) {
        history.add(0, new WorkRevision(++number, now, now, false, bytes));
        List<Long> surplus = Thinning.surplus(history, inUse, now);
        history.removeIf(revision -> surplus.contains(revision.number()));
    }
}
