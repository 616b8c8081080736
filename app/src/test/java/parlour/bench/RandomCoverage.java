package parlour.bench;

import java.nio.file.Path;
import java.time.Duration;
import parlour.story.check.RandomPlay;
import parlour.testing.InkFiles;

/** Prints how many lines of a story random play shows in so many seconds: {@code STORY SECONDS}. */
final class RandomCoverage {
    private RandomCoverage() {}

    public static void main(String[] arguments) {
        RandomPlay play = new RandomPlay(InkFiles.load(Path.of(arguments[0])));
        long allowed = Duration.ofSeconds(Long.parseLong(arguments[1])).toNanos();
        for (long start = System.nanoTime(); System.nanoTime() - start < allowed; ) {
            play.game();
        }
        System.out.println(play.shown().size());
    }
}
