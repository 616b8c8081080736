package parlour.classes;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PeerReviewTest {
    @Test
    void everyoneReadsOthersStoriesAndEveryStoryIsReadAboutAsOften() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            List<Pupil> pupils = IntStream.range(0, random.nextInt(3, 36))
                    .mapToObj(place -> new Pupil("p" + place, "class", "Pupil", PupilCode.random(random)))
                    .toList();
            List<Work> stories = pupils.stream()
                    .limit(random.nextInt(3, pupils.size() + 1))
                    .map(PeerReviewTest::storyBy)
                    .toList();
            int each = random.nextInt(1, 3);
            List<PeerReview> dealt = PeerReview.deal(pupils, stories, each, random);

            assertThat(dealt)
                    .doesNotHaveDuplicates()
                    .noneMatch(review -> review.work().startsWith(review.reader() + "-"));
            assertThat(dealt.stream()
                            .collect(groupingBy(PeerReview::reader, counting()))
                            .values())
                    .hasSameSizeAs(pupils)
                    .containsOnly((long) each);
            LongSummaryStatistics readers =
                    dealt.stream().collect(groupingBy(PeerReview::work, counting())).values().stream()
                            .mapToLong(Long::longValue)
                            .summaryStatistics();
            assertThat(readers.getCount()).isEqualTo(stories.size());
            assertThat(readers.getMax() - readers.getMin()).isLessThanOrEqualTo(1);
        }
    }

    private static Work storyBy(Pupil pupil) {
        Assessment none = new Assessment(0, 0, 0, 0, Assessment.Grade.UNKNOWN, "", false);
        return new Work(
                Work.id(pupil.id(), "key"),
                pupil.id(),
                "",
                Work.Kind.STORY,
                "",
                "",
                1,
                Instant.EPOCH,
                false,
                0,
                0,
                none);
    }
}
