package parlour.story.book;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.Lens;
import parlour.story.check.slice.Places;
import parlour.story.check.slice.SlicedLens;
import parlour.story.check.slice.Slicer;
import parlour.story.check.slice.Tags;
import parlour.story.play.Cover;
import parlour.story.play.Story;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.State;
import parlour.text.BadInputException;
import parlour.text.Message;

/**
 * A story as numbered sections, for paper.
 *
 * @param sections in their printed order, so that number 1, where the story starts, comes first
 * @param notes what its author should know of it
 */
public record Gamebook(Cover cover, List<Section> sections, List<Message> notes) {
    /** The most sections that a book may have. */
    public static final int MOST_SECTIONS = 500;

    private static final long ROOM_TO_STUDY = 32 << 20;

    /**
     * Works out a story's sections. The same story always gives the same book.
     *
     * @throws BadInputException if it asks for text, rolls too many dice, or needs too many sections
     */
    public static Gamebook of(Story story) {
        Program program = story.program();
        Slicer slicer = new Slicer(program, new Tags(program), () -> true, ROOM_TO_STUDY);
        Lens plot = slicer.lens(new BitSet());
        Lens wording = slicer.wordingLens();
        List<Message> notes = new ArrayList<>();
        Optional<List<Section>> sections = bound(story, plot, wording::describe);
        if (sections.isEmpty() && wording instanceof SlicedLens sliced) {
            BitSet sequences = sequences(program, sliced.places());
            sections = sequences.isEmpty()
                    ? sections
                    : bound(story, plot, (state, key) -> sliced.describeWithout(sequences, state, key));
            notes.add(Message.of("gamebook.sequences"));
        }
        List<Section> book =
                sections.orElseThrow(() -> new BadInputException(Message.of("gamebook.too-large", MOST_SECTIONS)));
        book.stream()
                .flatMap(section -> section.close() instanceof Section.Close.Broken broken
                        ? Stream.of(broken.problem())
                        : Stream.empty())
                .map(problem ->
                        Message.of("gamebook.broken-note", problem.position().toString(), problem.explanation()))
                .distinct()
                .forEach(notes::add);
        return new Gamebook(story.cover(), book, List.copyOf(notes));
    }

    /** Whether a story has a place where the player types, which rules out a book. This is known without playing it. */
    public static boolean needsTyping(Story story) {
        return new Tags(story.program()).hasInputs();
    }

    /** Whether its reader needs a die, or to pick numbers at random. */
    public boolean hasRolls() {
        return sections.stream().anyMatch(section -> section.close() instanceof Section.Close.Roll);
    }

    private static Optional<List<Section>> bound(Story story, Lens plot, BiConsumer<State, Key> wording) {
        try {
            return Optional.of(Binding.bind(
                            new Unfolding(story, plot, wording).unfold(),
                            story.program().size()))
                    .filter(sections -> sections.size() <= MOST_SECTIONS);
        } catch (Unfolding.TooLarge tooLarge) {
            return Optional.empty();
        }
    }

    /** The places that say how far each sequence, cycle and shuffle has got. */
    private static BitSet sequences(Program program, Places places) {
        BitSet sequences = new BitSet();
        for (int address = 0; address < program.size(); address++) {
            Instruction instruction = program.instruction(address);
            if (instruction.op() == Op.VISIT_INDEX) {
                sequences.set(places.count(instruction.operand()));
            } else if (instruction.op() == Op.SHUFFLE) {
                sequences.set(places.shuffle(instruction.operand()));
            } else if (instruction.op() == Op.SEED_RANDOM) {
                sequences.set(places.seed());
            }
        }
        return sequences;
    }
}
