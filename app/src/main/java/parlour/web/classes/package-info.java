/** The teacher's pages under {@code /classes}, and the pupil's under {@code /me}. */
package parlour.web.classes;
