/** Plays a story many times at random, to show how often each ending comes up. */
package parlour.story.simulate;
