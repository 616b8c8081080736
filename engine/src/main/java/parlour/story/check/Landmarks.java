package parlour.story.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import parlour.story.check.sets.SetSearch;
import parlour.story.check.turn.Arrival;
import parlour.story.program.Program;
import parlour.text.SplitMix;

/** The checkpoints where play has just done something new. More is likeliest to lie just beyond them. */
final class Landmarks {
    /** So many are drawn at random, and the one that has been set out from least is taken. */
    private static final int CANDIDATES = 3;

    private static final int MOST_SAMPLES = 1000;

    private static final class Landmark {
        final Checkpoint checkpoint;
        int departures;

        Landmark(Checkpoint checkpoint) {
            this.checkpoint = checkpoint;
        }
    }

    private final Program program;
    private final long room;
    private final List<Landmark> landmarks = new ArrayList<>();
    private long bytes;

    Landmarks(Program program, long room) {
        this.program = program;
        this.room = room;
        landmarks.add(new Landmark(Checkpoint.start(program)));
    }

    /** Keeps a checkpoint, if there is room. */
    void add(Checkpoint checkpoint) {
        long more = checkpoint.bytes(program);
        if (bytes + more <= room) {
            bytes += more;
            landmarks.add(new Landmark(checkpoint));
        }
    }

    /** A checkpoint to set out from, most often a new one. */
    Checkpoint pick(SplitMix random) {
        Landmark best = landmarks.get(random.nextInt(landmarks.size()));
        for (int candidate = 1; candidate < CANDIDATES; candidate++) {
            Landmark other = landmarks.get(random.nextInt(landmarks.size()));
            best = other.departures < best.departures ? other : best;
        }
        best.departures++;
        return best.checkpoint;
    }

    /** Some of those where the story waits for the player, spread over the time that they were found in. */
    List<SetSearch.Question> questions() {
        int stride = 1 + landmarks.size() / MOST_SAMPLES;
        return IntStream.range(0, landmarks.size() / stride)
                .mapToObj(at -> landmarks.get(at * stride).checkpoint)
                .filter(checkpoint -> checkpoint.arrival() != Arrival.MIDWAY)
                .map(Checkpoint::question)
                .toList();
    }

    /** Lets go of all but the start. */
    void forget() {
        landmarks.subList(1, landmarks.size()).clear();
        bytes = 0;
    }

    long bytes() {
        return bytes;
    }
}
