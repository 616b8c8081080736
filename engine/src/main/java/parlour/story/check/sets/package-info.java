/**
 * Searches whole sets of states at once, for stories whose parts multiply. The real runtime plays one sample of each
 * short stretch of a turn, and what that stretch read and wrote makes a rule for every state that agrees with it.
 */
package parlour.story.check.sets;
