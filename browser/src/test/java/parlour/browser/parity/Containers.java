package parlour.browser.parity;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.TreeMap;
import parlour.text.SplitMix;

/** Random use of the library's containers, as the engine uses them. */
final class Containers {
    private final List<Integer> list = new ArrayList<>();
    private final Deque<Integer> deque = new ArrayDeque<>();
    private final Map<Integer, Integer> linked = new LinkedHashMap<>();
    private final TreeMap<Integer, Integer> tree = new TreeMap<>();
    private final PriorityQueue<Integer> queue = new PriorityQueue<>();
    private final BitSet bits = new BitSet();
    private final StringBuilder text = new StringBuilder();
    private BigInteger big = BigInteger.ZERO;

    /** What each step answered, and what the containers hold at the end. */
    List<String> use(long seed) {
        SplitMix random = new SplitMix(seed);
        List<String> told = new ArrayList<>();
        for (int step = 0; step < 150; step++) {
            int kind = random.nextInt(32);
            told.add(kind + ": " + step(kind, random.nextInt(9), random.nextInt(140)));
        }
        told.add(
                List.of(list, List.copyOf(deque), linked, tree, bits, text, big).toString());
        return told;
    }

    private Object step(int kind, int small, int large) {
        int inList = large % (list.size() + 1);
        int inText = large % (text.length() + 1);
        BitSet other = new BitSet();
        other.set(large / 2, large);
        switch (kind) {
            case 0, 1 -> list.addAll(inList, List.of(small, large));
            case 2 -> list.subList(inList / 2, inList).clear();
            case 3 ->
                list.sort(
                        Comparator.<Integer>comparingInt(x -> x % 3).reversed().thenComparing(x -> x % 2));
            case 4 -> list.removeIf(x -> x % 9 == small);
            case 5 -> Collections.shuffle(list, new Random(large));
            case 6, 7 -> deque.push(large);
            case 8 -> deque.addAll(List.of(small, large));
            case 9 -> deque.removeIf(x -> x % 9 == small);
            case 10 -> linked.merge(small, large, (x, y) -> x > y ? null : y);
            case 11 -> linked.computeIfAbsent(small, x -> large);
            case 12 -> linked.values().removeIf(x -> x % 9 == small);
            case 13, 14 -> tree.put(large % 20, small);
            case 15 -> tree.remove(large % 20);
            case 16 -> queue.add(large);
            case 17 -> bits.flip(large);
            case 18 -> bits.or(other);
            case 19 -> bits.andNot(other);
            case 20 -> bits.and(other);
            case 21 -> text.insert(inText, "ab".repeat(small % 3)).append(large);
            case 22 -> text.replace(inText / 2, inText, "b");
            case 23 -> big = big.setBit(large).add(BigInteger.valueOf(small));
            default -> {
                return answer(kind, small, large, other);
            }
        }
        return "";
    }

    private Object answer(int kind, int small, int large, BitSet other) {
        String written = text.toString();
        return switch (kind) {
            case 24 -> Arrays.asList(deque.pollLast(), deque.peek(), deque.contains(small), queue.poll());
            case 25 ->
                Arrays.asList(
                        tree.floorKey(small),
                        tree.higherKey(small),
                        tree.headMap(small),
                        tree.tailMap(small, false),
                        tree.descendingMap());
            case 26 ->
                List.of(
                        bits.nextSetBit(large),
                        bits.nextClearBit(large),
                        bits.previousSetBit(large),
                        bits.cardinality(),
                        bits.length());
            case 27 ->
                List.of(
                        bits.intersects(other),
                        bits.equals(other),
                        bits.clone().equals(bits),
                        bits.isEmpty(),
                        bits.stream().sum());
            case 28 ->
                List.of(
                        written.indexOf("ab", small),
                        written.lastIndexOf("ab", large),
                        written.lastIndexOf('b', small - 1),
                        text.indexOf("ba"),
                        written.replace("bab", "-"));
            case 29 -> List.of(big.bitCount(), big.bitLength(), big.testBit(large), big.toString(36));
            case 30 ->
                List.of(
                        list.indexOf(small),
                        list.lastIndexOf(small),
                        list.hashCode(),
                        List.copyOf(list).equals(list),
                        Map.copyOf(linked).equals(linked));
            default ->
                List.of(
                        Math.floorMod(small - large, 7),
                        Math.round(-large / 4.0),
                        (small - 4L) * large * Long.MAX_VALUE / 3,
                        Long.toHexString(-large));
        };
    }
}
