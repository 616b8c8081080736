/** Works out, without playing a story, which parts of a state can still affect what happens. */
package parlour.story.check.slice;
