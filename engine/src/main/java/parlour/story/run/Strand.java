package parlour.story.run;

/** One of ink's threads, waiting to go on at an address. */
public record Strand(int address, Frame frame) {}
