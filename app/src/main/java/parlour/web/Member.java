package parlour.web;

/** Someone who has signed in at a browser, such as a pupil of a class. */
public record Member(String id, String name) {}
