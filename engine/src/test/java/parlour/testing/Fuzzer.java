package parlour.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.function.ThrowingConsumer;
import parlour.text.BadInputException;

/**
 * Feeds a parser damaged copies of good input. It may refuse them with a {@link BadInputException}; anything else that
 * it throws, and any hang, fails the test and leaves the input in {@code target/fuzz}. A run is short and seeded unless
 * {@code -Dfuzz.seconds=N} asks for a long one.
 */
public final class Fuzzer {
    private static final int USUAL_QUICK_CASES = 600;
    private static final int HANG_SECONDS = 30;
    private static final List<String> AWKWARD =
            List.of("\n", "\r\n", "\"", "\\", "\0", "\uFEFF", "😀", "İ", "-1", "0", "2147483648", "1e999", " ", "\t");

    private final List<byte[]> seeds;
    private final List<String> tokens = new ArrayList<>(AWKWARD);
    private int quickCases = USUAL_QUICK_CASES;
    private BiFunction<byte[], Random, byte[]> damage = this::spliceAnywhere;

    private Fuzzer(List<byte[]> seeds) {
        this.seeds = seeds;
    }

    /** Starts from texts. */
    public static Fuzzer of(List<String> seeds) {
        return new Fuzzer(seeds.stream().map(seed -> seed.getBytes(UTF_8)).toList());
    }

    /** Starts from the bytes of files. */
    public static Fuzzer ofBytes(List<byte[]> seeds) {
        return new Fuzzer(seeds);
    }

    /** Adds pieces of the format's own syntax to splice in. */
    public Fuzzer withTokens(String... more) {
        tokens.addAll(List.of(more));
        return this;
    }

    /** Makes a short run shorter, for a parser that is slow. */
    public Fuzzer withQuickCases(int cases) {
        quickCases = cases;
        return this;
    }

    /** Only swaps what a pattern finds, for a token or another such part, so that the syntax around it stays whole. */
    public Fuzzer swapping(String regex) {
        Pattern part = Pattern.compile(regex);
        damage = (input, random) -> {
            String text = new String(input, UTF_8);
            List<MatchResult> parts = part.matcher(text).results().toList();
            if (parts.isEmpty()) {
                return input;
            }
            MatchResult old = pick(parts, random);
            String other = random.nextBoolean()
                    ? pick(parts, random).group()
                    : pick(tokens.subList(AWKWARD.size(), tokens.size()), random);
            return (text.substring(0, old.start()) + other + text.substring(old.end())).getBytes(UTF_8);
        };
        return this;
    }

    /** Only overwrites bytes that are in use, for a format in which everything has its place. */
    public Fuzzer overwriting() {
        damage = (input, random) -> {
            byte[] changed = input.clone();
            int place = random.ints(0, input.length)
                    .filter(at -> input[at] != 0)
                    .findFirst()
                    .orElseThrow();
            changed[place] = (byte) (random.nextBoolean() ? input[place] + 1 : random.nextInt());
            return changed;
        };
        return this;
    }

    /** Tries a parser of text. */
    public void run(ThrowingConsumer<String> parser) {
        runBytes(bytes -> parser.accept(new String(bytes, UTF_8)));
    }

    /** Tries a parser of bytes. */
    public void runBytes(ThrowingConsumer<byte[]> parser) {
        long seconds = Long.getLong("fuzz.seconds", 0);
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        Random random = new Random(Long.getLong("fuzz.seed", seconds > 0 ? end : 1));
        ExecutorService worker = Executors.newSingleThreadExecutor();
        try {
            for (int tried = 0; tried < quickCases || System.nanoTime() - end < 0; tried++) {
                byte[] input = seeds.get(random.nextInt(seeds.size()));
                for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                    input = damage.apply(input, random);
                }
                attempt(parser, input, worker);
            }
        } finally {
            worker.shutdownNow();
        }
    }

    private static void attempt(ThrowingConsumer<byte[]> parser, byte[] input, ExecutorService worker) {
        try {
            Throwable thrown = worker.submit(() -> thrownBy(parser, input)).get(HANG_SECONDS, TimeUnit.SECONDS);
            if (thrown != null && !(thrown instanceof BadInputException)) {
                throw new AssertionError("The parser failed on " + keep(input), thrown);
            }
        } catch (TimeoutException | ExecutionException | InterruptedException e) {
            throw new AssertionError("The parser did not finish " + keep(input), e);
        }
    }

    private static Throwable thrownBy(ThrowingConsumer<byte[]> parser, byte[] input) {
        try {
            parser.accept(input);
            return null;
        } catch (Throwable e) {
            return e;
        }
    }

    private byte[] spliceAnywhere(byte[] input, Random random) {
        int from = random.nextInt(input.length + 1);
        int to = Math.min(input.length, from + random.nextInt(random.nextBoolean() ? 4 : 60));
        byte[] token = tokens.get(random.nextInt(tokens.size())).getBytes(UTF_8);
        byte[] other = seeds.get(random.nextInt(seeds.size()));
        int start = random.nextInt(other.length + 1);
        byte[] borrowed = Arrays.copyOfRange(other, start, Math.min(other.length, start + random.nextInt(120)));
        return switch (random.nextInt(16)) {
            case 0 -> Arrays.copyOf(input, from);
            case 1 -> splice(input, from, from, token, 1 + random.nextInt(3000));
            case 2 -> splice(input, from, to, Arrays.copyOfRange(input, from, to), 2 + random.nextInt(300));
            case 3, 4 -> splice(input, from, Math.min(to, from + 1), new byte[] {(byte) random.nextInt()}, 1);
            case 5, 6, 7 -> splice(input, from, to, token, 0);
            case 8, 9, 10 -> splice(input, from, to, borrowed, 1);
            case 11, 12 -> splice(input, from, to, token, 1);
            default -> splice(input, from, from, token, 1);
        };
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static byte[] splice(byte[] input, int from, int to, byte[] piece, int times) {
        var out = new ByteArrayOutputStream();
        out.write(input, 0, from);
        for (int i = 0; i < times; i++) {
            out.writeBytes(piece);
        }
        out.write(input, to, input.length - to);
        return out.toByteArray();
    }

    private static Path keep(byte[] input) {
        try {
            Path folder = Files.createDirectories(Path.of("target", "fuzz"));
            return Files.write(Files.createTempFile(folder, "finding", ""), input);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
