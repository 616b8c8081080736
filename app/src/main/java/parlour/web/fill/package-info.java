/** The pages under {@code /fill}: playing, listing, making, printing and sharing fill-ins. */
package parlour.web.fill;
