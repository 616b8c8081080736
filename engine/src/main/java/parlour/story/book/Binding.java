package parlour.story.book;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import parlour.text.SplitMix;

/** Makes a book of sections that are numbered from 0: merges those that read alike, and shuffles the rest. */
final class Binding {
    private Binding() {}

    /** The sections in their printed order, with exits that count from 1. The story starts at the first. */
    static List<Section> bind(List<Section> unfolded, long seed) {
        List<Section> sections = merged(unfolded);
        for (int before = Integer.MAX_VALUE; sections.size() < before; ) {
            before = sections.size();
            sections = merged(withoutIdleSteps(sections));
        }
        int[] places = IntStream.range(0, sections.size()).toArray();
        SplitMix random = new SplitMix(seed);
        for (int at = places.length - 1; at > 1; at--) {
            int other = random.nextInt(1, at + 1);
            int moved = places[at];
            places[at] = places[other];
            places[other] = moved;
        }
        Section[] book = new Section[places.length];
        for (int at = 0; at < places.length; at++) {
            book[places[at]] = sections.get(at).renumbered(target -> places[target] + 1);
        }
        return List.of(book);
    }

    /** Splits groups of sections that look alike until each exit of a group leads into one group. */
    private static List<Section> merged(List<Section> sections) {
        int[] groups = numbered(sections.size(), at -> sections.get(at).looks());
        while (true) {
            int[] coarse = groups;
            groups = numbered(
                    sections.size(),
                    at -> List.of(
                            coarse[at],
                            targets(sections.get(at))
                                    .map(target -> coarse[target])
                                    .boxed()
                                    .toList()));
            if (Arrays.equals(groups, coarse)) {
                break;
            }
        }
        int[] fine = groups;
        List<Section> merged = new ArrayList<>();
        for (int at = 0; at < fine.length; at++) {
            if (fine[at] == merged.size()) {
                merged.add(sections.get(at).renumbered(target -> fine[target]));
            }
        }
        return merged;
    }

    /** Drops each roll that makes no difference, and each section that only sends the reader on. */
    private static List<Section> withoutIdleSteps(List<Section> sections) {
        List<Section> joined = new ArrayList<>();
        for (Section section : sections) {
            Section here = section;
            for (int hops = 0; isIdle(here) && hops < sections.size(); hops++) {
                Section next = sections.get(here.exits().get(0).target());
                if (here.paragraphs().isEmpty()) {
                    here = next;
                } else {
                    here = new Section(
                            Stream.concat(here.paragraphs().stream(), next.paragraphs().stream())
                                    .toList(),
                            next.close(),
                            next.exits());
                }
            }
            joined.add(here);
        }
        List<Integer> reached = new ArrayList<>(List.of(0));
        Map<Integer, Integer> numbers = new HashMap<>(Map.of(0, 0));
        for (int at = 0; at < reached.size(); at++) {
            targets(joined.get(reached.get(at))).forEach(target -> {
                if (numbers.putIfAbsent(target, reached.size()) == null) {
                    reached.add(target);
                }
            });
        }
        return reached.stream()
                .map(at -> joined.get(at).renumbered(target -> numbers.getOrDefault(target, 0)))
                .toList();
    }

    private static boolean isIdle(Section section) {
        return section.close() instanceof Section.Close.Roll
                ? targets(section).distinct().count() == 1
                : section.exits().size() == 1
                        && section.exits().get(0).words().isEmpty()
                        && section.paragraphs().isEmpty();
    }

    private static IntStream targets(Section section) {
        return section.exits().stream().mapToInt(Section.Exit::target).filter(target -> target != Section.Exit.NOWHERE);
    }

    /** Gives equal things one number, counting from 0 in the order that they are first met. */
    private static int[] numbered(int count, IntFunction<Object> thing) {
        Map<Object, Integer> numbers = new HashMap<>();
        return IntStream.range(0, count)
                .map(at -> numbers.computeIfAbsent(thing.apply(at), unused -> numbers.size()))
                .toArray();
    }
}
