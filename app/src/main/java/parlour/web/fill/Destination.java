package parlour.web.fill;

/** A class that the maker of a fill-in can set it for, by posting it to an address. */
public record Destination(String name, String address) {}
