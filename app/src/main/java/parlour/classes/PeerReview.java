package parlour.classes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** One pupil's leave to play one revision of another's story, and to comment on it. */
public record PeerReview(String reader, String work, long revision) {
    /**
     * Gives each pupil so many stories, never their own, and each story about as many readers. A pupil who has no story
     * still reads.
     *
     * @param stories at most one for each pupil
     */
    public static List<PeerReview> deal(List<Pupil> pupils, List<Work> stories, int each, Random random) {
        List<Work> ring = new ArrayList<>(stories);
        Collections.shuffle(ring, random);
        List<PeerReview> dealt = new ArrayList<>();
        for (int writer = 0; writer < ring.size(); writer++) {
            for (int step = 1; step <= each && step < ring.size(); step++) {
                dealt.add(of(ring.get(writer).pupil(), ring.get((writer + step) % ring.size())));
            }
        }
        Map<String, Integer> extraReaders = new HashMap<>();
        for (Pupil pupil : pupils) {
            if (ring.stream().noneMatch(story -> story.pupil().equals(pupil.id()))) {
                ring.sort(Comparator.comparing(story -> extraReaders.getOrDefault(story.id(), 0)));
                for (Work story : ring.subList(0, Math.min(each, ring.size()))) {
                    extraReaders.merge(story.id(), 1, Integer::sum);
                    dealt.add(of(pupil.id(), story));
                }
            }
        }
        return dealt;
    }

    private static PeerReview of(String reader, Work story) {
        return new PeerReview(reader, story.id(), story.revision());
    }
}
