/** Plays a program one turn at a time, as a pure function from a state and an answer to a new state and some text. */
package parlour.story.run;
