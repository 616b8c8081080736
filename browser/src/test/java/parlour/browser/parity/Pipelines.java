package parlour.browser.parity;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.text.SplitMix;

/** Random stream pipelines. TeaVM's stages are right by themselves, but some go wrong after others. */
final class Pipelines {
    private final SplitMix random;
    private final StringBuilder told = new StringBuilder();

    Pipelines(long seed) {
        this.random = new SplitMix(seed);
    }

    /** The numbers of its source, stages and end, and its result. */
    String run() {
        Stream<Integer> stream = source();
        for (int stages = random.nextInt(5); stages > 0; stages--) {
            stream = stage(stream, random.nextInt(4));
        }
        Object result = end(stream);
        return told + " = " + result;
    }

    private Stream<Integer> source() {
        List<Integer> numbers = new ArrayList<>();
        for (int size = random.nextInt(7); size > 0; size--) {
            numbers.add(random.nextInt(5));
        }
        told.append(numbers);
        return switch (pick(" from ", 14)) {
            case 0 -> numbers.stream();
            case 1 -> Stream.of(numbers.toArray(new Integer[0]));
            case 2 -> IntStream.range(0, numbers.size()).mapToObj(numbers::get);
            case 3 -> Stream.iterate(0, n -> n + 1).limit(numbers.size());
            case 4 -> numbers.toString().chars().boxed();
            case 5 -> bits(numbers).stream().boxed();
            case 6 -> Arrays.stream(numbers.stream().mapToInt(x -> x).toArray()).boxed();
            case 7 -> IntStream.rangeClosed(1, numbers.size()).boxed();
            case 8 -> numbers.toString().codePoints().boxed();
            case 9 ->
                IntStream.concat(bits(numbers).stream(), IntStream.of(numbers.size()))
                        .boxed();
            case 10 -> new TreeSet<>(numbers).stream();
            case 11 -> new LinkedHashSet<>(numbers).stream();
            case 12 -> new ArrayDeque<>(numbers).stream();
            default -> numbers.stream().findFirst().stream();
        };
    }

    private static BitSet bits(List<Integer> numbers) {
        BitSet bits = new BitSet();
        numbers.forEach(bits::set);
        return bits;
    }

    private Stream<Integer> stage(Stream<Integer> stream, int n) {
        told.append(" (").append(n).append(')');
        return switch (pick("", 16)) {
            case 0 -> stream.filter(x -> x != n);
            case 1 -> stream.map(x -> x / 2);
            case 2 -> stream.flatMap(x -> Stream.of(x, n, x).limit(x % 4));
            case 3 -> stream.flatMap(x -> List.of(x, n).subList(0, x % 3).stream());
            case 4 -> stream.distinct();
            case 5 -> stream.sorted(Comparator.comparingInt(x -> x % 2));
            case 6 -> stream.limit(n);
            case 7 -> stream.skip(n);
            case 8 -> stream.takeWhile(x -> x != n);
            case 9 -> stream.dropWhile(x -> x != n);
            case 10 -> n % 2 == 0 ? Stream.concat(stream, Stream.of(n)) : Stream.concat(Stream.of(n), stream);
            case 11 -> stream.mapToInt(x -> x).distinct().boxed();
            case 12 -> stream.mapToInt(x -> x).limit(n).boxed();
            case 13 -> stream.mapToInt(x -> x).skip(n).sorted().boxed();
            case 14 -> stream.flatMapToInt(x -> IntStream.range(0, x % 3)).boxed();
            default ->
                stream.mapToInt(x -> x)
                        .flatMap(x -> IntStream.of(x, n))
                        .filter(x -> x != 1)
                        .boxed();
        };
    }

    private Object end(Stream<Integer> stream) {
        return switch (pick(" to ", 11)) {
            case 0 -> stream.toList();
            case 1 -> stream.map(x -> "x".repeat(x % 3)).collect(Collectors.joining(","));
            case 2 -> stream.count();
            case 3 -> stream.findFirst().orElse(-1);
            case 4 -> stream.anyMatch(x -> x == 2);
            case 5 -> stream.allMatch(x -> x != 2);
            case 6 -> stream.reduce((earlier, later) -> later).orElse(-1);
            case 7 -> stream.max(Comparator.comparingInt(x -> x % 2)).orElse(-1);
            case 8 -> IntStream.of(stream.mapToInt(x -> x).toArray()).sum();
            case 9 -> stream.collect(Collectors.groupingBy(x -> x % 2, TreeMap::new, Collectors.toList()));
            default -> {
                List<Integer> items = new ArrayList<>();
                stream.iterator().forEachRemaining(items::add);
                yield items;
            }
        };
    }

    private int pick(String label, int kinds) {
        int kind = random.nextInt(kinds);
        told.append(label).append(kind);
        return kind;
    }
}
